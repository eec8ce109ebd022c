package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Groups;
import comb.ratings.RatingValue;
import java.util.Arrays;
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
    long[] values = new long[stored.length];
    Arrays.setAll(values, i -> RatingValue.counted(stored[i]));
    long floor = 0;
    long highest = Long.MIN_VALUE;
    for (long value : values) {
      floor = Math.min(floor, value);
      highest = Math.max(highest, value);
    }
    double[] votes = new double[values.length];
    for (int i = 0; i < votes.length; i++) {
      double share = highest == floor ? 0 : (double) (values[i] - floor) / (highest - floor);
      votes[i] = RatingValue.isUndone(stored[i]) ? 0 : share * share;
    }
    return votes;
  }

  /** A block of some items' ratings, with votes for values. */
  static byte[] block(Bytes block, Set<String> items) {
    Ratings ratings = Ratings.of(block);
    boolean[] areWanted = new boolean[ratings.items.size()];
    for (int code = 0; code < areWanted.length; code++) {
      areWanted[code] = items.contains(ratings.items.key(code).text());
    }
    long[] values = ratings.storedValues();
    Groups byUser = new Groups(ratings.user, ratings.size, ratings.users.size());
    int[] positions = byUser.members;
    int kept = 0;
    for (int user = 0; user < ratings.users.size(); user++) {
      int first = byUser.starts[user];
      long[] own = new long[byUser.size(user)];
      for (int i = 0; i < own.length; i++) {
        own[i] = values[ratings.value[positions[first + i]]];
      }
      double[] votes = of(own);
      for (int i = 0; i < own.length; i++) {
        int position = positions[first + i];
        if (areWanted[ratings.item[position]]) {
          ratings.value[position] = ratings.valueCode(Math.round(votes[i] * WHOLE));
          positions[kept++] = position;
        }
      }
    }
    return new BlockWriter(ratings).write(positions, 0, kept, false);
  }
}
