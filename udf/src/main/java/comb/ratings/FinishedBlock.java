package comb.ratings;

import comb.common.Dictionary;
import comb.common.WideSums;
import java.math.BigDecimal;

/** A block with one rating for each user and item and no times, and the figures of its items. */
public final class FinishedBlock {
  public final byte[] block;

  /** The ratings that were dropped because a user had rated an item again. */
  public final long repeats;

  private final Dictionary items;
  private final int[] counts;
  private final long[] sums;

  public FinishedBlock(Blocks pieces) {
    Ratings ratings = new Ratings(pieces.size(), true);
    pieces.readInto(ratings);
    int[] kept = Repeats.survivors(ratings);
    block = new Block.Writer(ratings).write(kept, 0, kept.length, false);
    repeats = (long) ratings.size - kept.length;
    items = ratings.items;
    counts = new int[items()];
    sums = new long[WideSums.LONGS * items()];
    for (int rating : kept) {
      counts[ratings.item[rating]]++;
      WideSums.add(sums, WideSums.LONGS * ratings.item[rating], ratings.value[rating]);
    }
  }

  public int items() {
    return items.size();
  }

  public String id(int item) {
    return items.key(item).text();
  }

  public long count(int item) {
    return counts[item];
  }

  public BigDecimal sum(int item) {
    return new BigDecimal(WideSums.exact(sums, WideSums.LONGS * item), RatingValue.DECIMAL_PLACES);
  }
}
