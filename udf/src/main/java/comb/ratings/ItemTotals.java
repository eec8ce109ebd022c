package comb.ratings;

import comb.common.Bytes;
import comb.common.WideSums;
import java.math.BigDecimal;

/** How many ratings each item has in one block, and their exact sum. */
public final class ItemTotals {
  private final Ratings ratings;
  private final long repeats;
  private final int[] counts;
  private final long[] sums;

  public ItemTotals(Bytes bytes) {
    Block block = new Block(bytes);
    repeats = block.repeats();
    ratings = new Ratings(block.size(), false);
    block.readInto(ratings);
    counts = new int[items()];
    sums = new long[WideSums.LONGS * items()];
    for (int i = 0; i < ratings.size; i++) {
      counts[ratings.item[i]]++;
      WideSums.add(sums, WideSums.LONGS * ratings.item[i], ratings.value[i]);
    }
  }

  public int items() {
    return ratings.items.size();
  }

  public String id(int item) {
    return ratings.items.key(item).text();
  }

  public long count(int item) {
    return counts[item];
  }

  public BigDecimal sum(int item) {
    return new BigDecimal(WideSums.exact(sums, WideSums.LONGS * item), RatingValue.DECIMAL_PLACES);
  }

  /** Of the whole block. */
  public long repeats() {
    return repeats;
  }
}
