package comb.similarity;

import org.jspecify.annotations.Nullable;

/**
 * The bit layout that lets one 64-bit addition update several sums. With half stars all six fit one
 * long, a lane; with hundredths they take two. A lane must be emptied every {@link #batch} raters,
 * before one sum can carry into the next.
 *
 * <p>Here x and y count up from the lowest level, so that no sum is negative.
 */
final class Lanes {
  static final int COUNT = 0;
  static final int X = 1;
  static final int XX = 2;
  static final int Y = 3;
  static final int YY = 4;
  static final int XY = 5;
  static final int SUMS = 6;

  private static final int MOST_LANES = 2;

  /** With shorter batches, emptying the lanes costs more than they save. */
  private static final int SHORTEST_BATCH = 32;

  private static final int LONGEST_BATCH = 1 << 16;

  /** Keeps the totals of squares within a long for any number of raters. */
  private static final int LARGEST_LEVEL = 1 << 14;

  final int lanes;
  final int batch;
  final long lowestLevel;
  private final Levels levels;
  private final int levelBits;
  private final int[] shifts = new int[SUMS];
  private final long[] masks = new long[SUMS];
  private boolean fits = true;

  private Lanes(Levels levels, int lanes, int batch) {
    this.levels = levels;
    this.lanes = lanes;
    this.batch = batch;
    lowestLevel = levels.lowest;
    long range = levels.highest - levels.lowest;
    levelBits = bits(range);
    long[] largest = {1, range, range * range, range, range * range, range * range};
    int[] used = new int[lanes];
    for (int sum = 0; sum < SUMS; sum++) {
      int bits = bits(largest[sum] * batch);
      shifts[sum] = used[laneOf(sum)];
      masks[sum] = (1L << bits) - 1;
      used[laneOf(sum)] += bits;
      fits &= used[laneOf(sum)] <= Long.SIZE;
    }
  }

  /** The layout with the fewest lanes and then the longest batch, or null if none will do. */
  static @Nullable Lanes fitting(Levels levels, int items) {
    if (Math.max(levels.highest, -levels.lowest) > LARGEST_LEVEL
        || bits(items) + bits(levels.highest - levels.lowest) > Integer.SIZE) {
      return null;
    }
    for (int lanes = 1; lanes <= MOST_LANES; lanes++) {
      for (int batch = LONGEST_BATCH; batch >= SHORTEST_BATCH; batch -= batch / 16) {
        Lanes layout = new Lanes(levels, lanes, batch);
        if (layout.fits) {
          return layout;
        }
      }
    }
    return null;
  }

  /** A rating as one int, its item above its level: the inner loop then reads little memory. */
  int entry(int item, int value) {
    return item << levelBits | (int) (levels.of(value) - lowestLevel);
  }

  int itemOf(int entry) {
    return entry >>> levelBits;
  }

  /** Adds to one lane of a row the co-ratings of {@code own} with {@code entries[from, to)}. */
  void add(long[] cells, int lane, int own, int[] entries, int from, int to) {
    int bits = levelBits;
    int levelMask = (1 << bits) - 1;
    long x = own & levelMask;
    // What a co-rating adds to a lane is a polynomial in y.
    long constant = unit(COUNT, lane) + x * unit(X, lane) + x * x * unit(XX, lane);
    long linear = unit(Y, lane) + x * unit(XY, lane);
    long square = unit(YY, lane);
    for (int i = from; i < to; i++) {
      int entry = entries[i];
      long y = entry & levelMask;
      cells[entry >>> bits] += constant + y * (linear + y * square);
    }
  }

  /** Adds one sum of the columns {@code [from, to)} to its totals. */
  void unpack(long[][] cells, int sum, long[] totals, int from, int to) {
    long[] lane = cells[laneOf(sum)];
    int shift = shifts[sum];
    long mask = masks[sum];
    for (int column = from; column < to; column++) {
      totals[column] += lane[column] >>> shift & mask;
    }
  }

  private int laneOf(int sum) {
    return sum & (lanes - 1);
  }

  private long unit(int sum, int lane) {
    return laneOf(sum) == lane ? 1L << shifts[sum] : 0;
  }

  private static int bits(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }
}
