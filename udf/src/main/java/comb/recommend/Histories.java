package comb.recommend;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.common.Groups;
import comb.ratings.RatingValue;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Votes;
import java.util.Arrays;

/** The ratings of one shard, user by user, with the items numbered as in {@link ItemLists}. */
final class Histories {
  final Dictionary users;
  private final Ratings ratings;
  private final Groups byUser;
  private final int[] numbers;

  /** One user's ratings, in the order of their items. Those of unknown items come first. */
  static final class History {
    static final History NONE = new History(new int[0], new long[0]);

    final int[] items;

    /** As they are stored; see {@link RatingValue}. */
    final long[] values;

    final double[] votes;

    History(int[] items, long[] values) {
      this.items = items;
      this.values = values;
      votes = Votes.of(values);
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
    Arrays.setAll(numbers, code -> lists.numberOf(ratings.items.key(code).text()));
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
    for (int i = 0; i < keys.length; i++) {
      items[i] = (int) (keys[i] >> Integer.SIZE);
      values[i] = ratings.stored((int) keys[i]);
    }
    return new History(items, values);
  }
}
