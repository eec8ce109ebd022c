package comb.similarity;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.CombException;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.common.Workers;
import comb.ratings.RatingRows;
import comb.ratings.Ratings;
import comb.ratings.Shard;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Ratings that come row by row, and are all scored by one task, as a single tile. */
public final class RatingGroup implements Mergeable {
  /** Rows that wait to be packed. A task may hold many groups at once. */
  private static final int MOST_WAITING = 1 << 16;

  /** Roughly the heap of a buffer of rows: when it is new, and for each row. */
  private static final int EMPTY_BYTES = 18_000;

  private static final int BYTES_PER_ROW = 100;

  private final long heapBytes;
  private final Shard packed = new Shard();
  private @Nullable RatingRows waiting;
  private @Nullable Criteria criteria;
  private long size;

  public RatingGroup(long heapBytes) {
    this.heapBytes = heapBytes;
  }

  /** Where the next row goes. */
  public RatingRows rows(Criteria wanted) {
    criteria = wanted.after(criteria);
    if (waiting == null) {
      waiting = new RatingRows();
    } else if (waiting.size() >= MOST_WAITING) {
      pack();
    }
    return waiting;
  }

  /** Each item's list, in the order of the ids. */
  public Map<String, NeighbourList> lists(Workers workers) {
    pack();
    TilePair tile = new TilePair();
    if (criteria != null) {
      Bytes block = new Bytes(packed.finish(new Ratings(0, true)).block);
      tile.add(block, block, criteria);
    }
    Map<String, NeighbourList> lists = new TreeMap<>(CodePoints::compare);
    lists.putAll(tile.neighbours(workers));
    return lists;
  }

  private void pack() {
    if (waiting != null) {
      grow(waiting.size());
      waiting.take(1).forEach(piece -> packed.add(new Bytes(piece.bytes), 0));
    }
  }

  private void grow(long more) {
    size += more;
    if (size > Tiling.fitting(heapBytes)) {
      throw new CombException(
          String.format(
              Locale.ROOT,
              "similar_items: a group has more than the %,d ratings that one task can hold;"
                  + " use the tiled query in hql/own_table.hql",
              Tiling.fitting(heapBytes)));
    }
  }

  @Override
  public void write(Packer out) {
    pack();
    out.unsigned(criteria == null ? 0 : 1);
    if (criteria != null) {
      criteria.write(out);
      packed.write(out.unsigned(size));
    }
  }

  @Override
  public void merge(Unpacker in) {
    if (in.count() == 1) {
      criteria = Criteria.read(in).after(criteria);
      grow(in.unsigned());
      packed.merge(in);
    }
  }

  @Override
  public long memory() {
    return packed.memory()
        + EMPTY_BYTES
        + (waiting == null ? 0 : (long) BYTES_PER_ROW * waiting.size());
  }
}
