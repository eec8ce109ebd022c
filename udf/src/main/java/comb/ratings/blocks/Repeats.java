package comb.ratings.blocks;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.common.Groups;
import comb.ratings.RatingTime;
import comb.ratings.RatingValue;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Settles rows for one item by one user. Of ratings the latest counts, and among equals the
 * highest. Any rating beats an event, and strengths add up. With {@code keepsLatest}, what stays of
 * events or strengths has their latest time.
 */
final class Repeats {
  /** The positions of the ratings that count, grouped by user. */
  final int[] survivors;

  long dropped;
  long summed;

  private final Ratings ratings;
  private final boolean keepsLatest;

  /** Looks only at the positions that are {@code taken}. It uses up {@code byUser}. */
  Repeats(Ratings ratings, Groups byUser, IntPredicate taken, boolean keepsLatest) {
    this.ratings = ratings;
    this.keepsLatest = keepsLatest;
    int[] kept = byUser.members;
    int count = 0;
    // Where each item last went in kept. Places before the user's first are other users'.
    int[] placeOf = new int[ratings.items.size()];
    Arrays.fill(placeOf, -1);
    for (int user = 0; user < ratings.users.size(); user++) {
      int first = count;
      for (int i = byUser.starts[user]; i < byUser.starts[user + 1]; i++) {
        int rating = kept[i];
        if (!taken.test(rating)) {
          continue;
        }
        int place = placeOf[ratings.item[rating]];
        if (place < first) {
          placeOf[ratings.item[rating]] = count;
          kept[count++] = rating;
        } else {
          kept[place] = settle(rating, kept[place]);
        }
      }
    }
    survivors = count == kept.length ? kept : Arrays.copyOf(kept, count);
  }

  /** Gives the position that stays. */
  private int settle(int rating, int earlier) {
    long value = ratings.stored(rating);
    long other = ratings.stored(earlier);
    if (RatingValue.isStrength(value) != RatingValue.isStrength(other)) {
      throw new CombException(
          ratings.describe(rating)
              + " have both a strength and a row without one; give all the files the same columns");
    }
    int latest =
        keepsLatest && Recency.time(ratings, rating) > Recency.time(ratings, earlier)
            ? rating
            : earlier;
    if (RatingValue.isStrength(value)) {
      summed++;
      ratings.value[latest] =
          ratings.valueCode(
              RatingValue.strength(RatingValue.plain(value) + RatingValue.plain(other)));
      return latest;
    }
    dropped++;
    if (value == RatingValue.EVENT && other == RatingValue.EVENT) {
      return latest;
    } else if (value == RatingValue.EVENT || other == RatingValue.EVENT) {
      return value == RatingValue.EVENT ? earlier : rating;
    }
    long time = ratings.times()[rating];
    long otherTime = ratings.times()[earlier];
    if (time == RatingTime.UNREADABLE || otherTime == RatingTime.UNREADABLE) {
      throw new CombException(
          "user %s rated item %s more than once, and a time is neither a plain number nor an"
              + " ISO date, so the latest is unknown; write times like 2021-03-04T10:00:00, or"
              + " keep the highest rating with --columns time=- (without a header: --columns user,item,rating)",
          quote(ratings.users.key(ratings.user[rating]).text()),
          quote(ratings.items.key(ratings.item[rating]).text()));
    }
    return (time != otherTime ? time > otherTime : value > other) ? rating : earlier;
  }
}
