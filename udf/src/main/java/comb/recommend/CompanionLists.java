package comb.recommend;

import comb.common.Dictionary;
import comb.common.Groups;
import comb.ratings.Item;
import comb.ratings.ItemCounts;
import comb.ratings.blocks.Companions;
import comb.typed.Cells;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Sums the pairs of {@link Companions} to a list for each item. */
final class CompanionLists {
  private static final int LONGEST = 50;

  /** Added to an item's raters, so that one pair of rare items does not outweigh all others. */
  private static final double RATERS = 5;

  private CompanionLists() {}

  /** The slots are those of other {@link Weights} that are made with {@code hasRows}. */
  static Weights of(ItemCounts[] counts, Item[] all, boolean hasRows) {
    Dictionary numbers = new Dictionary();
    if (Arrays.stream(counts).anyMatch(each -> !each.companions.isEmpty())) {
      Arrays.stream(all).forEach(item -> numbers.code(Companions.key(Cells.of(item.id))));
    }
    IntStream.Builder sides = IntStream.builder();
    LongStream.Builder amounts = LongStream.builder();
    for (int number = 0; number < counts.length; number++) {
      int item = number;
      for (byte[] pairs : counts[item].companions) {
        Companions.forEachPair(
            pairs,
            (id, weight) -> {
              sides.add(item).add(numbers.find(id));
              amounts.add(weight);
            });
      }
    }
    // The two items of each pair stand side by side.
    int[] items = sides.build().toArray();
    long[] weights = amounts.build().toArray();
    Groups byItem = new Groups(items, items.length, counts.length);
    long[] sums = new long[counts.length];
    int[][] neighbours = new int[counts.length][];
    double[][] shares = new double[counts.length][];
    for (int item = 0; item < counts.length; item++) {
      int[] own = Arrays.copyOfRange(byItem.members, byItem.starts[item], byItem.starts[item + 1]);
      for (int side : own) {
        sums[items[side ^ 1]] += weights[side / 2];
      }
      Best best = new Best(Math.min(LONGEST, own.length));
      for (int side : own) {
        int other = items[side ^ 1];
        double raters = (counts[item].raters + RATERS) * (counts[other].raters + RATERS);
        best.offerIfPositive(other, all[other].isOffered ? sums[other] / Math.sqrt(raters) : 0);
        sums[other] = 0;
      }
      neighbours[item] = Arrays.copyOf(best.numbers, best.size);
      shares[item] = Arrays.copyOf(best.scores, best.size);
    }
    return new Weights(neighbours, shares, counts, hasRows);
  }
}
