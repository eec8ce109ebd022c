package comb.recommend;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.common.Groups;
import comb.ratings.Ratings;
import java.util.Arrays;

/** The ratings of one shard, user by user, with the items numbered as in {@link ItemLists}. */
final class Histories {
  final Dictionary users;
  private final Ratings ratings;
  private final Groups byUser;
  private final int[] numbers;

  /** One user's ratings, in the order of their items. Those of unknown items come first. */
  static final class History {
    final int[] items;
    final long[] values;

    History(int size) {
      items = new int[size];
      values = new long[size];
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
    History history = new History(keys.length);
    for (int i = 0; i < keys.length; i++) {
      history.items[i] = (int) (keys[i] >> Integer.SIZE);
      history.values[i] = ratings.millionths((int) keys[i]);
    }
    return history;
  }
}
