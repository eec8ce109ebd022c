package comb.ratings;

import comb.common.Dictionary;
import java.util.Arrays;

/** Ratings in memory, as columns. Users and items are codes in its own dictionaries. */
public final class Ratings {
  public final Dictionary users = new Dictionary();
  public final Dictionary items = new Dictionary();

  public int[] user;
  public int[] item;

  /** In millionths; see {@link RatingValue}. */
  public long[] value;

  /** Empty unless it keeps times; see {@link RatingTime}. */
  long[] time;

  public int size;
  private final boolean keepsTimes;

  public Ratings(int capacity, boolean keepsTimes) {
    this.keepsTimes = keepsTimes;
    user = new int[capacity];
    item = new int[capacity];
    value = new long[capacity];
    time = new long[keepsTimes ? capacity : 0];
  }

  void add(int userCode, int itemCode, long millionths, long when) {
    if (size == user.length) {
      grow();
    }
    user[size] = userCode;
    item[size] = itemCode;
    value[size] = millionths;
    if (keepsTimes) {
      time[size] = when;
    }
    size++;
  }

  private void grow() {
    int capacity = Math.max(1024, 2 * size);
    user = Arrays.copyOf(user, capacity);
    item = Arrays.copyOf(item, capacity);
    value = Arrays.copyOf(value, capacity);
    time = Arrays.copyOf(time, keepsTimes ? capacity : 0);
  }
}
