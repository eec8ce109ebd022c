package comb.ratings;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.common.Groups;
import java.util.Arrays;

/** Settles ratings of one item by one user: the latest counts, and among equals the highest. */
final class Repeats {
  private Repeats() {}

  /** The positions of the ratings that count, grouped by user. */
  static int[] survivors(Ratings ratings) {
    Groups byUser = new Groups(ratings.user, ratings.size, ratings.users.size());
    int[] kept = byUser.members;
    int count = 0;
    // Where each item last went in kept. Places before the user's first are other users'.
    int[] placeOf = new int[ratings.items.size()];
    Arrays.fill(placeOf, -1);
    for (int user = 0; user < ratings.users.size(); user++) {
      int first = count;
      for (int i = byUser.starts[user]; i < byUser.starts[user + 1]; i++) {
        int rating = kept[i];
        int place = placeOf[ratings.item[rating]];
        if (place < first) {
          placeOf[ratings.item[rating]] = count;
          kept[count++] = rating;
        } else if (replaces(ratings, rating, kept[place])) {
          kept[place] = rating;
        }
      }
    }
    return count == kept.length ? kept : Arrays.copyOf(kept, count);
  }

  private static boolean replaces(Ratings ratings, int rating, int earlier) {
    long time = ratings.time[rating];
    long otherTime = ratings.time[earlier];
    if (time == RatingTime.UNREADABLE || otherTime == RatingTime.UNREADABLE) {
      throw new CombException(
          String.format(
              "user %s rated item %s more than once, and a time is neither a plain number nor an"
                  + " ISO date, so the latest is unknown; write times like 2021-03-04T10:00:00, or"
                  + " keep the highest rating with --columns time=- (without a header: --columns user,item,rating)",
              quote(ratings.users.key(ratings.user[rating]).text()),
              quote(ratings.items.key(ratings.item[rating]).text())));
    }
    return time != otherTime
        ? time > otherTime
        : ratings.isEvent(earlier)
            || (!ratings.isEvent(rating)
                && ratings.millionths(rating) > ratings.millionths(earlier));
  }
}
