package comb.recommend;

import comb.common.Dictionary;
import comb.common.Groups;
import comb.ratings.Item;
import comb.ratings.ItemCounts;
import comb.ratings.blocks.Companions;
import comb.ratings.blocks.Recency;
import comb.typed.Cells;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Sums the pairs of {@link Companions} to a list of what follows each item. */
final class CompanionLists {
  private static final int LONGEST = 100;

  /** Added to an item's raters, so that one pair of rare items does not outweigh all others. */
  private static final double RATERS = 5;

  private CompanionLists() {}

  /** The slots are those of other {@link Weights} that are made with {@code hasRows}. */
  static Weights of(ItemCounts[] counts, Item[] all, boolean hasRows) {
    Dictionary numbers = new Dictionary();
    if (Arrays.stream(counts).anyMatch(each -> !each.companions.isEmpty())) {
      Arrays.stream(all).forEach(item -> numbers.code(Companions.key(Cells.of(item.id))));
    }
    IntStream.Builder firsts = IntStream.builder();
    IntStream.Builder seconds = IntStream.builder();
    LongStream.Builder amounts = LongStream.builder();
    for (int number = 0; number < counts.length; number++) {
      int item = number;
      for (byte[] pairs : counts[item].companions) {
        Companions.forEachPair(
            pairs,
            (id, weight) -> {
              firsts.add(numbers.find(id));
              seconds.add(item);
              amounts.add(weight);
            });
      }
    }
    int[] followers = seconds.build().toArray();
    long[] weights = amounts.build().toArray();
    Groups byItem = new Groups(firsts.build().toArray(), weights.length, counts.length);
    long[] sums = new long[counts.length];
    int[][] neighbours = new int[counts.length][];
    double[][] shares = new double[counts.length][];
    for (int item = 0; item < counts.length; item++) {
      int[] own = Arrays.copyOfRange(byItem.members, byItem.starts[item], byItem.starts[item + 1]);
      for (int pair : own) {
        sums[followers[pair]] += weights[pair];
      }
      Best best = new Best(Math.min(LONGEST, own.length));
      for (int pair : own) {
        int other = followers[pair];
        double raters = (counts[item].raters + RATERS) * (counts[other].raters + RATERS);
        double weight = sums[other] / Math.sqrt(raters) / Recency.FRESH;
        best.offerIfPositive(other, all[other].isOffered ? weight : 0);
        sums[other] = 0;
      }
      neighbours[item] = Arrays.copyOf(best.numbers, best.size);
      shares[item] = Arrays.copyOf(best.scores, best.size);
    }
    return new Weights(neighbours, shares, counts, hasRows);
  }
}
