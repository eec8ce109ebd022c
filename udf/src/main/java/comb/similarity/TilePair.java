package comb.similarity;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.common.Workers;
import comb.ratings.Block;
import comb.ratings.Blocks;
import java.util.Collections;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Scores every item of one tile against every item of another, or of the same tile. */
public final class TilePair implements Mergeable {
  /** Items in one step of a thread. */
  private static final int BAND = 8;

  /** Raters for each item, from which on two items share many of them. */
  private static final int DENSE = 50;

  private final Blocks first = new Blocks();
  private final Blocks second = new Blocks();
  private @Nullable Criteria criteria;

  /** Adds the two tiles' blocks for one shard. */
  public void add(Bytes block, Bytes otherBlock, Criteria wanted) {
    criteria = wanted.after(criteria);
    // Two tiles share no item, so equal blocks are one tile's, or else both are empty.
    if (!block.holds(otherBlock)) {
      first.add(block);
      second.add(otherBlock);
    } else if (new Block(block).size() > 0) {
      first.add(block);
    }
  }

  /** For the items of both tiles, their best neighbours in the other. */
  public Map<String, NeighbourList> neighbours(Workers workers) {
    if (criteria == null || first.isEmpty()) {
      return Collections.emptyMap();
    }
    RatingMatrix matrix = new RatingMatrix(first, second, criteria.minCoRaters);
    Ranking ranking = new Ranking(criteria, matrix.ids);
    Supplier<Row> newRow = Row.fastestFor(matrix, ranking);
    int bands = (matrix.ids.length - matrix.firstRow + BAND - 1) / BAND;
    // A list takes fewest offers if its best come early. Rarely rated items have the most extreme
    // scores, except by the measures that count where ratings are dense.
    boolean mostRatedFirst =
        ranking.onlyCounts() && matrix.raterValues.length / DENSE > matrix.ids.length;
    Row[] rows = new Row[workers.count()];
    workers.forEach(
        bands,
        (worker, band) -> {
          if (rows[worker] == null) {
            rows[worker] = newRow.get();
          }
          int place = mostRatedFirst ? bands - 1 - band : band;
          int last = matrix.ids.length - 1 - place * BAND;
          for (int item = last; item > last - BAND && item >= matrix.firstRow; item--) {
            rows[worker].offerPairsOf(item);
          }
        });
    return ranking.lists();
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
      criteria = Criteria.read(in).after(criteria);
      first.merge(in);
      second.merge(in);
    }
  }

  @Override
  public long memory() {
    return first.memory() + second.memory();
  }
}
