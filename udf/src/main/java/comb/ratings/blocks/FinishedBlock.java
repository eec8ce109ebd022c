package comb.ratings.blocks;

import comb.common.Groups;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A block with one rating for each user and item. In place of times it may have the stamps of
 * {@link Recency}.
 */
public final class FinishedBlock {
  public final byte[] block;
  public final int size;

  /** The pairs of ratings by one user, in both orders. */
  public final long coRatings;

  /** The ratings that were dropped because a user had rated an item again. */
  public final long repeats;

  /** The strengths that were added to an earlier one. */
  public final long summed;

  /** Of all the rows, those that are not taken too; null if there are none. */
  public final @Nullable BusiestUser busiest;

  /** Of the positions that are {@code taken}. */
  FinishedBlock(
      Ratings ratings, IntPredicate taken, @Nullable Recency recency, boolean keepsTimes) {
    boolean isTimed = keepsTimes || recency != null;
    Groups byUser = new Groups(ratings.user, ratings.size, ratings.users.size());
    busiest = BusiestUser.among(ratings.users, byUser);
    Repeats settled = new Repeats(ratings, byUser, taken, isTimed);
    int[] kept = settled.survivors;
    size = kept.length;
    long pairs = 0;
    int[] starts = new int[ratings.users.size() + 1];
    int users = 0;
    for (int start = 0, end; start < size; start = end) {
      for (end = start + 1; end < size && ratings.user[kept[end]] == ratings.user[kept[start]]; ) {
        end++;
      }
      pairs += (long) (end - start) * (end - start - 1);
      starts[++users] = end;
    }
    if (recency != null) {
      recency.stampAll(ratings, kept, Arrays.copyOf(starts, users + 1));
    }
    BlockWriter writer = new BlockWriter(ratings);
    if (recency != null) {
      writer.companions = recency.companions.pack();
    }
    block = writer.write(kept, 0, size, isTimed);
    coRatings = pairs;
    repeats = settled.dropped;
    summed = settled.summed;
  }
}
