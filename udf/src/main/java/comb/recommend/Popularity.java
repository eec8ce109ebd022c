package comb.recommend;

import comb.common.Order;
import comb.ratings.blocks.Recency;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What everyone likes, of all time and lately. The items have the numbers of {@link ItemLists}. */
final class Popularity {
  /**
   * Each has the items that may be offered and that anyone rated, the best first, and equals by id.
   */
  final int[] mostRated;

  final int[] mostRecent;

  /** Only those that are liked lately. */
  final int[] mostBoosted;

  /** By item, what its trend multiplies its score by; 0 if it may not be offered. */
  final double[] boosts;

  /** By item, whether it has more of the recent votes than is usual for it, or than the average. */
  final boolean[] areLikedLately;

  final boolean hasTimes;

  Popularity(long[] raters, long[] recent, IntPredicate isOffered) {
    double allRaters = Arrays.stream(raters).sum();
    double allRecent = Arrays.stream(recent).sum();
    double rated = Arrays.stream(raters).filter(count -> count > 0).count();
    hasTimes = allRecent > 0;
    // A trend in a few dozen votes is mostly chance.
    double trust = allRecent / (allRecent + 100.0 * Recency.FRESH);
    IntStream offered =
        IntStream.range(0, raters.length).filter(item -> raters[item] > 0).filter(isOffered);
    mostRated = Order.of(offered, Comparator.comparingLong(item -> -raters[item]));
    boosts = new double[raters.length];
    areLikedLately = new boolean[raters.length];
    for (int item : hasTimes ? mostRated : new int[0]) {
      double now = recent[item] / allRecent;
      double ever = raters[item] / allRaters;
      boosts[item] = StrictMath.pow(boost(now, ever, 1 / rated), trust);
      areLikedLately[item] = now >= Math.min(ever, 1 / rated);
    }
    mostRecent =
        Order.of(Arrays.stream(mostRated), Comparator.comparingLong(item -> -recent[item]));
    IntStream liked = IntStream.range(0, raters.length).filter(item -> areLikedLately[item]);
    mostBoosted = Order.of(liked, Comparator.comparingDouble(item -> -boosts[item]));
  }

  /**
   * Of an item's shares of the faded votes and of all ratings, and the share of an average item. A
   * rise counts a little. A hit, which takes a large share of all that is liked now, outweighs
   * taste.
   */
  private static double boost(double now, double ever, double average) {
    double rise = (now + average / 4) / (ever + average / 4);
    double hit = now / (0.01 + 3 * average);
    return StrictMath.cbrt(rise) * (1 + hit * hit * hit);
  }
}
