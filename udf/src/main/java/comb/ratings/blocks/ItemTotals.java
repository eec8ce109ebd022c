package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.WideSums;
import comb.ratings.RatingValue;
import java.math.BigDecimal;
import java.util.Arrays;

/** Each item's ratings, counted and added up over any number of blocks. */
public final class ItemTotals {
  private final Ratings ratings = new Ratings(0, true);
  private long[] counts = new long[0];
  private long[] events = new long[0];
  private long[] recents = new long[0];
  private long[] sums = new long[0];

  public void add(Bytes block) {
    ratings.clearAllButItems();
    Block opened = new Block(block);
    opened.readInto(ratings);
    if (items() > counts.length) {
      counts = Arrays.copyOf(counts, 2 * items());
      events = Arrays.copyOf(events, 2 * items());
      recents = Arrays.copyOf(recents, 2 * items());
      sums = Arrays.copyOf(sums, 2 * items() * WideSums.LONGS);
    }
    long[] values = ratings.storedValues();
    for (int i = 0; i < ratings.size; i++) {
      add(ratings.item[i], values[ratings.value[i]]);
    }
    long[] stamps = opened.hasTimes ? ratings.times() : new long[0];
    for (int i = 0; opened.hasTimes && i < ratings.size; i++) {
      recents[ratings.item[i]] += Recency.fadedVote(stamps[i]);
    }
  }

  private void add(int item, long stored) {
    counts[item]++;
    if (RatingValue.isRating(stored)) {
      WideSums.add(sums, WideSums.LONGS * item, stored);
    } else {
      events[item]++;
    }
  }

  public int items() {
    return ratings.items.size();
  }

  public Bytes id(int item) {
    return ratings.items.key(item);
  }

  public long count(int item) {
    return counts[item];
  }

  /** Those of the {@link #count} that are events or strengths, and no part in the sum. */
  public long events(int item) {
    return events[item];
  }

  /** The sum of its faded votes; see {@link Recency}. */
  public long recent(int item) {
    return recents[item];
  }

  public BigDecimal sum(int item) {
    return new BigDecimal(WideSums.exact(sums, WideSums.LONGS * item), RatingValue.DECIMAL_PLACES);
  }
}
