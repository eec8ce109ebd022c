package comb.recommend;

import comb.ratings.ItemCounts;
import comb.ratings.blocks.Companions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sums the pairs of {@link Companions} to a list for each item. */
final class CompanionLists {
  private static final int LONGEST = 50;

  /** Added to an item's raters, so that one pair of rare items does not outweigh all others. */
  private static final int RATERS = 5;

  private CompanionLists() {}

  static Weights of(ItemCounts[] counts, ToIntFunction<String> numbers, IntPredicate isOffered) {
    List<Map<Integer, Long>> sums =
        Stream.generate(HashMap<Integer, Long>::new)
            .limit(counts.length)
            .collect(Collectors.toList());
    for (int number = 0; number < counts.length; number++) {
      int item = number;
      for (byte[] pairs : counts[item].companions) {
        Companions.forEachPair(
            pairs,
            (id, weight) -> {
              int other = numbers.applyAsInt(id.text());
              sums.get(item).merge(other, weight, Long::sum);
              sums.get(other).merge(item, weight, Long::sum);
            });
      }
    }
    int[][] neighbours = new int[counts.length][];
    double[][] shares = new double[counts.length][];
    for (int item = 0; item < counts.length; item++) {
      double raters = counts[item].raters + RATERS;
      Best best = new Best(Math.min(LONGEST, sums.get(item).size()));
      sums.get(item)
          .forEach(
              (other, sum) -> {
                if (isOffered.test(other)) {
                  best.offerIfPositive(
                      other, sum / Math.sqrt(raters * (counts[other].raters + RATERS)));
                }
              });
      neighbours[item] = Arrays.copyOf(best.numbers, best.size);
      shares[item] = Arrays.copyOf(best.scores, best.size);
    }
    return new Weights(neighbours, shares, counts, false);
  }
}
