package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Groups;
import comb.ratings.RatingValue;
import java.util.Set;

/** How much each of a user's items says of their taste. */
public final class Votes {
  /** A whole vote in the units of exact sums. It is 180 squared, so usual scales lose nothing. */
  public static final int WHOLE = 32_400;

  private Votes() {}

  /**
   * The square of each rating over the user's highest. Both count from zero, or from the lowest if
   * that is below. It takes the values as they are stored.
   */
  public static double[] of(long[] stored) {
    long floor = 0;
    long highest = Long.MIN_VALUE;
    for (long value : stored) {
      floor = Math.min(floor, RatingValue.counted(value));
      highest = Math.max(highest, RatingValue.counted(value));
    }
    double[] votes = new double[stored.length];
    for (int i = 0; i < votes.length; i++) {
      long value = RatingValue.counted(stored[i]);
      double share = highest == floor ? 0 : (double) (value - floor) / (highest - floor);
      votes[i] = RatingValue.isUndone(stored[i]) ? 0 : share * share;
    }
    return votes;
  }

  /** Of one user, whose ratings stand together in a finished block. */
  static double[] of(Ratings ratings, int from, int to) {
    long[] stored = new long[to - from];
    for (int i = 0; i < stored.length; i++) {
      stored[i] = ratings.stored(from + i);
    }
    return of(stored);
  }

  /** A block of some items' ratings, with votes for values. It takes a finished one. */
  static byte[] block(Bytes block, Set<String> items) {
    Ratings ratings = Ratings.of(block);
    boolean[] areWanted = new boolean[ratings.items.size()];
    for (int code = 0; code < areWanted.length; code++) {
      areWanted[code] = items.contains(ratings.items.key(code).text());
    }
    int[] positions = new int[ratings.size];
    int kept = 0;
    for (int from = 0, to; from < ratings.size; from = to) {
      to = Groups.runEnd(ratings.user, from, ratings.size);
      double[] votes = of(ratings, from, to);
      for (int position = from; position < to; position++) {
        if (areWanted[ratings.item[position]]) {
          ratings.value[position] = ratings.valueCode(Math.round(votes[position - from] * WHOLE));
          positions[kept++] = position;
        }
      }
    }
    return new BlockWriter(ratings).write(positions, 0, kept, false);
  }
}
