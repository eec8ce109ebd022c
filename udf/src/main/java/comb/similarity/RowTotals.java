package comb.similarity;

import static comb.similarity.Lanes.SUMS;

import java.util.Arrays;

/**
 * The sums of one row, into which its {@link Lanes} are emptied. They take as few longs as the
 * row's raters allow: with n longs, each has every nth sum of a lane at the same distances, and the
 * gaps are their room to grow. So one shift and one mask move several sums.
 */
final class RowTotals {
  private final Lanes lanes;
  private final int columns;
  private final long[][] longs = new long[SUMS][0];
  private int used;

  /** For each long, the bits that it takes of its lane. */
  private final long[] taken = new long[SUMS];

  /** For each sum, where it is. */
  private final long[][] homes = new long[SUMS][0];

  private final int[] shifts = new int[SUMS];
  private final long[] masks = new long[SUMS];

  RowTotals(Lanes lanes, int columns) {
    this.lanes = lanes;
    this.columns = columns;
  }

  /** Call it before a row, while all is clear. */
  void makeRoom(int raters) {
    used = lanes.lanes;
    while (!layOut(raters)) {
      used += lanes.lanes;
    }
    for (int sum = 0; sum < SUMS; sum++) {
      if (longs[sum % used].length < columns) {
        longs[sum % used] = new long[columns];
      }
      homes[sum] = longs[sum % used];
    }
  }

  /** Gives whether no sum can overflow. */
  private boolean layOut(int raters) {
    boolean fits = true;
    Arrays.fill(taken, 0);
    for (int sum = 0; sum < SUMS; sum++) {
      shifts[sum] = lanes.shifts[sum] - lanes.shifts[sum % used];
      int room =
          sum + used < SUMS
              ? lanes.shifts[sum + used] - lanes.shifts[sum]
              : Long.SIZE - 1 - shifts[sum];
      masks[sum] = (1L << room) - 1;
      taken[sum % used] |= lanes.masks[sum] << shifts[sum];
      fits &= lanes.largest[sum] * raters <= masks[sum];
    }
    return fits;
  }

  /** Empties the columns {@code [from, to)} of the lanes into these. */
  void take(long[][] cells, int from, int to) {
    for (int first = 0; first < used; first++) {
      add(longs[first], cells[lanes.laneOf(first)], lanes.shifts[first], taken[first], from, to);
    }
    for (long[] lane : cells) {
      Arrays.fill(lane, from, to, 0);
    }
  }

  private static void add(long[] totals, long[] lane, int shift, long mask, int from, int to) {
    for (int column = from; column < to; column++) {
      totals[column] += lane[column] >>> shift & mask;
    }
  }

  long get(int sum, int column) {
    return homes[sum][column] >>> shifts[sum] & masks[sum];
  }

  void clear(int from, int to) {
    for (int first = 0; first < used; first++) {
      Arrays.fill(longs[first], from, to, 0);
    }
  }
}
