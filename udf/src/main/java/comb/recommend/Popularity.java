package comb.recommend;

import comb.common.Order;
import comb.ratings.blocks.Recency;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What everyone likes, of all time and lately. The items have the numbers of {@link ItemLists}. */
final class Popularity {
  /** In a large catalogue, this share of the recent votes is worth a user's best item by taste. */
  private static final double HIT = 0.015;

  /**
   * Each has the items that may be offered and that anyone rated, the best first, and equals by id.
   */
  final int[] mostRated;

  final int[] mostRecent;

  /** By item, above 1 if it has more of the recent votes than of all ratings. */
  final double[] rises;

  /** By item, what it scores for anyone. It is 0 unless it has an average share of those votes. */
  final double[] trends;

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
    rises = new double[raters.length];
    trends = new double[raters.length];
    double average = 1 / rated;
    for (int item : hasTimes ? mostRated : new int[0]) {
      double now = recent[item] / allRecent;
      double ever = raters[item] / allRaters;
      rises[item] = StrictMath.pow((now + average / 4) / (ever + average / 4), trust / 3);
      double hit = trust * now / (HIT + 3 * average);
      trends[item] = now >= average ? hit * hit : 0;
    }
    mostRecent =
        Order.of(Arrays.stream(mostRated), Comparator.comparingLong(item -> -recent[item]));
  }
}
