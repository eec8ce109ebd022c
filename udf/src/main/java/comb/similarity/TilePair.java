package comb.similarity;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.common.Workers;
import comb.ratings.Blocks;
import java.util.Collections;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Scores every item of one tile against every item of another, or of the same tile. */
public final class TilePair implements Mergeable {
  /** Items in one step of a thread. */
  private static final int BAND = 8;

  private final Blocks first = new Blocks();
  private final Blocks second = new Blocks();
  private @Nullable Criteria criteria;

  /** Adds the two tiles' blocks for one shard. For a tile against itself, the second is null. */
  public void add(Bytes block, @Nullable Bytes otherBlock, Criteria wanted) {
    criteria = wanted;
    first.add(block);
    if (otherBlock != null) {
      second.add(otherBlock);
    }
  }

  /** For the items of both tiles, their best neighbours in the other as a {@link NeighbourList}. */
  public Map<String, byte[]> neighbours(Workers workers) {
    if (criteria == null) {
      return Collections.emptyMap();
    }
    RatingMatrix matrix = new RatingMatrix(first, second, criteria.minCoRaters);
    Ranking ranking = new Ranking(criteria, matrix.ids);
    Supplier<Row> newRow = Row.fastestFor(matrix, ranking);
    Row[] rows = new Row[workers.count()];
    workers.forEach(
        (matrix.ids.length - matrix.firstRow + BAND - 1) / BAND,
        (worker, band) -> {
          if (rows[worker] == null) {
            rows[worker] = newRow.get();
          }
          // Rarely rated items first: their scores are the most extreme, so the floors rise
          // soonest.
          int last = matrix.ids.length - 1 - band * BAND;
          for (int item = last; item > last - BAND && item >= matrix.firstRow; item--) {
            rows[worker].offerPairsOf(item);
          }
        });
    return ranking.pack();
  }

  @Override
  public void write(Packer out) {
    out.unsigned(criteria == null ? 0 : 1);
    if (criteria != null) {
      criteria.write(out);
      first.write(out);
      second.write(out);
    }
  }

  @Override
  public void merge(Unpacker in) {
    if (in.count() == 1) {
      criteria = Criteria.read(in);
      first.merge(in);
      second.merge(in);
    }
  }

  @Override
  public long memory() {
    return first.memory() + second.memory();
  }
}
