package comb.recommend;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.ratings.RatingValue;
import comb.ratings.blocks.Ratings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The rating from which one is liked by default: within a fifth of the top, so 4 of 5 or 8 of 10.
 * The top is the 95th percentile, which a few absurd ratings cannot move.
 */
public final class LikedBar implements Mergeable {
  /** Keeps the table small where hardly two ratings are alike. */
  private static final MathContext DIGITS = new MathContext(4);

  private final SortedMap<Long, Long> counts = new TreeMap<>();

  public void add(Bytes block) {
    Ratings ratings = Ratings.of(block);
    long[] values = ratings.storedValues();
    long[] times = new long[values.length];
    for (int i = 0; i < ratings.size; i++) {
      times[ratings.value[i]]++;
    }
    for (int code = 0; code < values.length; code++) {
      if (RatingValue.isRating(values[code])) {
        counts.merge(new BigDecimal(values[code], DIGITS).longValue(), times[code], Long::sum);
      }
    }
  }

  /** Null if there are only events or strengths, which are all liked. */
  public @Nullable Double liked() {
    long all = counts.values().stream().mapToLong(Long::longValue).sum();
    long seen = 0;
    for (Map.Entry<Long, Long> each : counts.entrySet()) {
      seen += each.getValue();
      // Among clicks, nearly all may be 0.
      boolean isLowest = each.getKey() <= 0 && seen == each.getValue() && seen < all;
      if (20 * seen >= 19 * all && !isLowest) {
        return RatingValue.toDouble(each.getKey() - Math.round(Math.abs(each.getKey()) / 5.0));
      }
    }
    return null;
  }

  @Override
  public void write(Packer out) {
    counts.forEach((value, count) -> out.signed(value).unsigned(count));
  }

  @Override
  public void merge(Unpacker in) {
    while (in.hasMore()) {
      counts.merge(in.signed(), in.unsigned(), Long::sum);
    }
  }

  @Override
  public long memory() {
    return 96L * counts.size();
  }
}
