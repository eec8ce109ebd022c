package comb.similarity;

import java.util.stream.IntStream;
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

  /** With levels of so few bits, as stars have, what a co-rating adds is looked up. */
  private static final int TABLE_BITS = 4;

  final int lanes;
  final int batch;
  final long lowestLevel;

  /** For each sum: the most that one co-rating adds, and its place in its lane. */
  final long[] largest;

  final int[] shifts = new int[SUMS];
  final long[] masks = new long[SUMS];
  private final Levels levels;
  private final int levelBits;

  /** By lane, x and y. Empty where there are too many levels. */
  private long[][][] table = new long[0][][];

  private boolean fits = true;

  private Lanes(Levels levels, int lanes, int batch) {
    this.levels = levels;
    this.lanes = lanes;
    this.batch = batch;
    lowestLevel = levels.lowest;
    long range = levels.highest - levels.lowest;
    levelBits = levelBits(levels);
    largest = new long[] {1, range, range * range, range, range * range, range * range};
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
        || bits(items) + levelBits(levels) > Integer.SIZE) {
      return null;
    }
    for (int lanes = 1; lanes <= MOST_LANES; lanes++) {
      for (int batch = LONGEST_BATCH; batch >= SHORTEST_BATCH; batch -= batch / 16) {
        Lanes layout = new Lanes(levels, lanes, batch);
        if (layout.fits) {
          layout.fillTable();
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

  /** Whether it can {@link #lookUp}. */
  boolean hasTable() {
    return levelBits == TABLE_BITS;
  }

  /**
   * Adds to one lane of a row the co-ratings of the level {@code x} with {@code entries[from, to)}.
   */
  void add(long[] cells, int lane, long x, int[] entries, int from, int to) {
    int bits = levelBits;
    int levelMask = (1 << bits) - 1;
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

  private void fillTable() {
    if (hasTable()) {
      int size = 1 << TABLE_BITS;
      int[] entries = IntStream.range(0, size).map(y -> y << TABLE_BITS | y).toArray();
      table = new long[lanes][size][size];
      for (int lane = 0; lane < lanes; lane++) {
        for (int x = 0; x < size; x++) {
          add(table[lane][x], lane, x, entries, 0, size);
        }
      }
    }
  }

  /** As {@link #add}. One user's items all differ, so four cells are read before any is written. */
  void lookUp(long[] cells, int lane, int x, char[] entries, int from, int to) {
    long[] byY = table[lane][x];
    int columns = cells.length - 1;
    int levels = byY.length - 1;
    int i = from;
    for (; i < to - 3; i += 4) {
      int first = entries[i];
      int second = entries[i + 1];
      int third = entries[i + 2];
      int fourth = entries[i + 3];
      long firstSum = cells[first >>> TABLE_BITS & columns] + byY[first & levels];
      long secondSum = cells[second >>> TABLE_BITS & columns] + byY[second & levels];
      long thirdSum = cells[third >>> TABLE_BITS & columns] + byY[third & levels];
      long fourthSum = cells[fourth >>> TABLE_BITS & columns] + byY[fourth & levels];
      cells[first >>> TABLE_BITS & columns] = firstSum;
      cells[second >>> TABLE_BITS & columns] = secondSum;
      cells[third >>> TABLE_BITS & columns] = thirdSum;
      cells[fourth >>> TABLE_BITS & columns] = fourthSum;
    }
    for (; i < to; i++) {
      cells[entries[i] >>> TABLE_BITS] += byY[entries[i] & levels];
    }
  }

  int laneOf(int sum) {
    return sum & (lanes - 1);
  }

  private long unit(int sum, int lane) {
    return laneOf(sum) == lane ? 1L << shifts[sum] : 0;
  }

  private static int levelBits(Levels levels) {
    return Math.max(TABLE_BITS, bits(levels.highest - levels.lowest));
  }

  private static int bits(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }
}
