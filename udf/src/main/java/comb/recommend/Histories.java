package comb.recommend;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.common.Groups;
import comb.ratings.RatingValue;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Recency;
import comb.ratings.blocks.Votes;
import java.util.Arrays;

/** The ratings of one shard, user by user, with the items numbered as in {@link ItemLists}. */
final class Histories {
  final Dictionary users;
  private final Ratings ratings;
  private final Groups byUser;
  private final int[] numbers;
  private final long[] stamps;

  /** One user's ratings, in the order of their items. Those of unknown items come first. */
  static final class History {
    static final History NONE = new History(new int[0], new long[0], new int[0]);

    /** Each of the latest items counts this much of the one after it. */
    private static final double FADING = 0.85;

    final int[] items;

    /** As they are stored; see {@link RatingValue}. */
    final long[] values;

    final double[] votes;

    /** See {@link Recency#later}. */
    private final int[] later;

    History(int[] items, long[] values, int[] later) {
      this.later = later;
      this.items = items;
      this.values = values;
      votes = Votes.of(values);
    }

    /** How much each counts among the latest. Those of one time share what their places get. */
    double[] latestShares() {
      int[] ties = new int[Recency.LATEST + 1];
      Arrays.stream(later).forEach(place -> ties[place]++);
      double[] byPlace = new double[ties.length];
      double first = 1 / (1 - FADING);
      for (int place = 0; place < Recency.LATEST; place++, first *= FADING) {
        byPlace[place] =
            ties[place] == 0 ? 0 : first * (1 - StrictMath.pow(FADING, ties[place])) / ties[place];
      }
      double[] shares = new double[items.length];
      Arrays.setAll(shares, own -> Math.sqrt(votes[own]) * byPlace[later[own]]);
      return shares;
    }

    boolean has(int item) {
      return Arrays.binarySearch(items, item) >= 0;
    }
  }

  Histories(Bytes block, ItemLists lists) {
    ratings = Ratings.of(block);
    users = ratings.users;
    byUser = new Groups(ratings.user, ratings.size, users.size());
    numbers = new int[ratings.items.size()];
    Arrays.setAll(numbers, code -> numberOf(ratings.items.key(code), lists));
    stamps = ratings.times();
  }

  /** An item that the lists lack gets a negative number, which is its own if it is rated here. */
  int numberOf(Bytes id, ItemLists lists) {
    int number = lists.numberOf(id);
    return number >= 0 ? number : -2 - Math.max(-1, ratings.items.find(id));
  }

  History of(int user) {
    long[] keys = new long[byUser.size(user)];
    for (int i = 0; i < keys.length; i++) {
      int position = byUser.members[byUser.starts[user] + i];
      keys[i] = (long) numbers[ratings.item[position]] << Integer.SIZE | position;
    }
    Arrays.sort(keys);
    int[] items = new int[keys.length];
    long[] values = new long[keys.length];
    int[] later = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      items[i] = (int) (keys[i] >> Integer.SIZE);
      values[i] = ratings.stored((int) keys[i]);
      later[i] = Recency.later(stamps[(int) keys[i]]);
    }
    return new History(items, values, later);
  }
}
