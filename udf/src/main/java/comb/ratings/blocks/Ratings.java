package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Dictionary;
import comb.common.Groups;
import comb.ratings.RatingValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Ratings in memory, as columns. Users, items and values are codes in its own tables. */
public final class Ratings {
  private static final int RECENT_BITS = 12;

  public final Dictionary users = new Dictionary();
  public final Dictionary items = new Dictionary();

  public int[] user;
  public int[] item;
  public int[] value;

  /** Empty until a time is added or asked for. */
  private long[] time = new long[0];

  /** Only repeats and cuts need times, so those of blocks stay packed until then. */
  final List<Consumer<long[]>> packedTimes = new ArrayList<>();

  public int size;
  final boolean keepsTimes;

  /** In millionths; see {@link RatingValue}. Where there are very many, one may have two codes. */
  private long[] values = new long[16];

  private int valueCount;
  private final int[] recentValues = new int[1 << RECENT_BITS];

  public Ratings(int capacity, boolean keepsTimes) {
    this.keepsTimes = keepsTimes;
    user = new int[capacity];
    item = new int[capacity];
    value = new int[capacity];
  }

  /** The ratings of a block. */
  public static Ratings of(Bytes block) {
    Ratings ratings = new Ratings(0, true);
    new Block(block).readInto(ratings);
    return ratings;
  }

  /** Roughly the heap that they need, with their times and ids. */
  public long memory() {
    return 20L * size + users.memory() + items.memory();
  }

  /** The value of the rating at a position. */
  public long millionths(int position) {
    return RatingValue.counted(values[value[position]]);
  }

  /** See {@link RatingValue}, which marks events and strengths. */
  public long stored(int position) {
    return values[value[position]];
  }

  /** In millionths, by code. */
  public long[] values() {
    return Arrays.stream(values, 0, valueCount).map(RatingValue::counted).toArray();
  }

  /** As {@link #values}, with events and strengths still marked as such. */
  public long[] storedValues() {
    return Arrays.copyOf(values, valueCount);
  }

  /** By position, if it keeps times; see {@link RatingTime}. */
  public long[] times() {
    if (time.length < user.length) {
      time = Arrays.copyOf(time, user.length);
    }
    if (!packedTimes.isEmpty()) {
      packedTimes.forEach(unpack -> unpack.accept(time));
      packedTimes.clear();
    }
    return time;
  }

  /** The ratings' positions, by the group of their users or their items. */
  Groups grouped(int[] column, int[] groupOf, int groups) {
    int[] cells = new int[size];
    for (int i = 0; i < size; i++) {
      cells[i] = groupOf[column[i]];
    }
    return new Groups(cells, size, groups);
  }

  /** For a message. */
  String describe(int position) {
    return "the user "
        + CombException.quote(users.key(user[position]).text())
        + " and the item "
        + CombException.quote(items.key(item[position]).text());
  }

  public void add(int userCode, int itemCode, long millionths, long when) {
    reserve(1);
    user[size] = userCode;
    item[size] = itemCode;
    value[size] = valueCode(millionths);
    if (keepsTimes) {
      times()[size] = when;
    }
    size++;
  }

  int valueCode(long millionths) {
    int slot = (int) (millionths * Dictionary.SCRAMBLE >>> Long.SIZE - RECENT_BITS);
    if (valueCount == 0 || values[recentValues[slot]] != millionths) {
      if (valueCount == values.length) {
        values = Arrays.copyOf(values, 2 * valueCount);
      }
      values[valueCount] = millionths;
      recentValues[slot] = valueCount++;
    }
    return recentValues[slot];
  }

  void reserve(int more) {
    if (more > user.length - size) {
      int capacity = Math.max(Math.addExact(size, more), more == 1 ? 2 * size : 0);
      user = Arrays.copyOf(user, capacity);
      item = Arrays.copyOf(item, capacity);
      value = Arrays.copyOf(value, capacity);
    }
  }

  /** Keeps the arrays, which would be slow to grow again. */
  void clear() {
    clearAllButItems();
    items.clear();
  }

  void clearAllButItems() {
    size = 0;
    packedTimes.clear();
    users.clear();
    valueCount = 0;
    Arrays.fill(recentValues, 0);
  }
}
