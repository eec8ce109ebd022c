package comb.recommend;

import comb.common.Order;
import comb.ratings.ItemCounts;
import comb.ratings.blocks.Recency;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What everyone likes, of all time and lately. Items have the numbers of {@link ItemLists}, and the
 * slots of {@link Weights}.
 */
final class Popularity {
  /** In a large catalogue, an item with this share of the recent votes is a hit. */
  private static final double HIT = 0.015;

  /** For a user with one item, whose best offer by taste has less than 1. */
  private static final double HEAT_OF_A_HIT = 0.6;

  private static final double NOVELTY_OF_A_HIT = 0.002;

  /** Every user's choice weighs each of these. */
  private static final int MOST_TRENDING = 1000;

  /** So many average votes are added to an item's own, since a few say little of it. */
  private static final int AVERAGE_VOTES = 5;

  /** Where ratings are counts, most votes are tiny, and a few large ones would decide. */
  private static final double MOST_LIKING = 1.3;

  /**
   * Each has the items that may be offered and that anyone rated, the best first, and equals by id.
   */
  final int[] mostRated;

  final int[] mostRecent;

  /** By slot, what multiplies a keen user's score for it: above 1 if it is liked more than ever. */
  final double[] lifts;

  /** The first of {@link #mostRecent}. Only these have a heat, a novelty and a fashion. */
  final int[] trending;

  /** By slot, what it scores for a newcomer, who has yet to see the hits. */
  final double[] heats;

  /** By slot, what it scores for a regular, who has seen all but the latest. */
  final double[] novelties;

  /** By slot, how much it shows that its raters follow the hits. */
  final double[] fashions;

  final double highestLift;
  final double highestHeat;
  final double highestNovelty;
  final boolean hasTimes;

  Popularity(ItemCounts[] counts, IntPredicate isOffered, int[] slotOf) {
    double raters = Arrays.stream(counts).mapToLong(each -> each.raters).sum();
    double votes = Arrays.stream(counts).mapToLong(each -> each.votes).sum();
    double recent = Arrays.stream(counts).mapToLong(each -> each.recent).sum();
    int[] rated = IntStream.range(0, counts.length).filter(i -> counts[i].raters > 0).toArray();
    hasTimes = recent > 0;
    mostRated =
        Order.of(
            Arrays.stream(rated).filter(isOffered),
            Comparator.comparingLong(item -> -counts[item].raters));
    mostRecent =
        Order.of(Arrays.stream(mostRated), Comparator.comparingLong(item -> -counts[item].recent));
    double average = 1.0 / rated.length;
    trending =
        Arrays.stream(mostRecent)
            .limit(hasTimes ? MOST_TRENDING : 0)
            .filter(item -> counts[item].recent / recent >= average)
            .toArray();
    lifts = new double[counts.length];
    heats = new double[counts.length];
    novelties = new double[counts.length];
    fashions = new double[counts.length];
    // A trend in a few dozen votes is mostly chance.
    double trust = recent / (recent + 100.0 * Recency.FRESH);
    for (int place = 0; hasTimes && place < mostRecent.length; place++) {
      int item = mostRecent[place];
      ItemCounts own = counts[item];
      double now = own.recent / recent;
      double ever = own.raters / raters;
      double rise = StrictMath.pow((now + average / 2) / (ever + average / 2), trust);
      double hit = place < trending.length ? trust * now / (HIT + 3 * average) : 0;
      double liking = (own.votes / votes * raters + AVERAGE_VOTES) / (own.raters + AVERAGE_VOTES);
      int slot = slotOf[item];
      lifts[slot] = Math.sqrt(rise);
      fashions[slot] = Math.sqrt(hit);
      heats[slot] =
          HEAT_OF_A_HIT * fashions[slot] * StrictMath.pow(Math.min(MOST_LIKING, liking), 4);
      novelties[slot] = NOVELTY_OF_A_HIT * fashions[slot] * rise * lifts[slot];
    }
    highestLift = Arrays.stream(lifts).max().orElse(0);
    highestHeat = Arrays.stream(heats).max().orElse(0);
    highestNovelty = Arrays.stream(novelties).max().orElse(0);
  }
}
