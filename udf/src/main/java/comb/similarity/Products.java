package comb.similarity;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.common.Workers;
import comb.ratings.blocks.Blocks;
import comb.ratings.blocks.Votes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * For each pair of the {@link LinearModel}'s items, the exact sum over their co-raters of the
 * product of the two {@link Votes}. Its size does not depend on the number of ratings.
 */
final class Products implements Mergeable {
  private static final int VOTE_BITS = 16;

  /** One addition to a cell both counts a co-rater, above this bit, and sums below it. */
  private static final int COUNT_BIT = 47;

  private static final int BATCH = (1 << 16) - 1;

  final List<String> ids = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();

  /** Row {@code i} has a sum and a count for each of the items up to {@code i}. */
  private final List<long[]> rows = new ArrayList<>();

  /** The block's values are votes. No other block has its users. */
  void add(Bytes block, Workers workers) {
    Blocks blocks = new Blocks();
    blocks.add(block);
    RatingMatrix matrix = new RatingMatrix(blocks, new Blocks(), 1, workers);
    IntUnaryOperator vote =
        rater -> (int) (matrix.levels.of(matrix.raterValues[rater]) * matrix.levels.unit);
    int[] entries = matrix.entries((item, rater) -> item << VOTE_BITS | vote.applyAsInt(rater));
    int[] own = Arrays.stream(matrix.ids).mapToInt(this::number).toArray();
    workers.forEach(
        own.length,
        (worker, item) -> {
          int end = matrix.raterStarts[item + 1];
          for (int from = matrix.raterStarts[item]; from < end; from += BATCH) {
            long[] cells = new long[item + 1];
            for (int rater = from; rater < Math.min(end, from + BATCH); rater++) {
              // The rater's entry for the item itself follows those of its row.
              addRater(cells, entries, matrix.firstEntry(rater), matrix.endEntry(rater));
            }
            for (int column = 0; column <= item; column++) {
              add(
                  own[item],
                  own[column],
                  cells[column] & (1L << COUNT_BIT) - 1,
                  cells[column] >>> COUNT_BIT);
            }
          }
        });
  }

  private static void addRater(long[] cells, int[] entries, int first, int own) {
    int mask = (1 << VOTE_BITS) - 1;
    long vote = entries[own] & mask;
    for (int i = first; i <= own; i++) {
      cells[entries[i] >>> VOTE_BITS] += vote * (entries[i] & mask) + (1L << COUNT_BIT);
    }
  }

  double sum(int item, int other) {
    return cell(item, other, 0) / ((double) Votes.WHOLE * Votes.WHOLE);
  }

  long coRaters(int item, int other) {
    return cell(item, other, 1);
  }

  private long cell(int item, int other, int field) {
    return rows.get(Math.max(item, other))[2 * Math.min(item, other) + field];
  }

  private void add(int item, int other, long sum, long count) {
    long[] row = rows.get(Math.max(item, other));
    row[2 * Math.min(item, other)] += sum;
    row[2 * Math.min(item, other) + 1] += count;
  }

  private int number(String id) {
    return numbers.computeIfAbsent(
        id,
        key -> {
          ids.add(id);
          rows.add(new long[2 * ids.size()]);
          return ids.size() - 1;
        });
  }

  @Override
  public void write(Packer out) {
    out.unsigned(ids.size());
    for (int item = 0; item < ids.size(); item++) {
      out.string(ids.get(item));
      Arrays.stream(rows.get(item)).forEach(out::unsigned);
    }
  }

  @Override
  public void merge(Unpacker in) {
    int[] own = new int[in.count()];
    for (int item = 0; item < own.length; item++) {
      own[item] = number(in.string());
      for (int other = 0; other <= item; other++) {
        add(own[item], own[other], in.unsigned(), in.unsigned());
      }
    }
  }

  @Override
  public long memory() {
    return (long) Long.BYTES * ids.size() * ids.size();
  }
}
