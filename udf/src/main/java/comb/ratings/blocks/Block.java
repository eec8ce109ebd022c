package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Planes;
import comb.common.Unpacker;
import comb.ratings.RatingTime;
import java.util.Arrays;
import java.util.function.IntSupplier;

/**
 * Many ratings as one binary value, about three bytes each. Hive spends far more on a row than on
 * its bytes, so ratings travel only in blocks.
 *
 * <p>The layout: the count, whether it has times, and any {@link Companions}; the lengths of the
 * runs of one user; then the runs' users, the items and the values, each as a table and a column of
 * numbers in it; then the times. Columns are {@link Planes}. Ids are {@link Bytes#asShown}, so
 * their text finds them.
 */
public final class Block {
  static final String KIND = "a block of ratings";

  private final Unpacker in;
  private final int size;
  final boolean hasTimes;
  final Bytes companions;

  public Block(Bytes block) {
    in = new Unpacker(block, KIND);
    size = in.count();
    hasTimes = in.count() == 1;
    companions = in.bytes();
  }

  public int size() {
    return size;
  }

  /**
   * Adds the ratings to {@code ratings}. A block can be read once, and its bytes must last as long
   * as they do.
   */
  public void readInto(Ratings ratings) {
    ratings.reserve(size);
    int from = ratings.size;
    int to = from + size;
    readUsers(ratings);
    readCodes(() -> ratings.items.code(in.bytes()), ratings.item, from, to);
    readCodes(() -> ratings.valueCode(in.signed()), ratings.value, from, to);
    if (ratings.keepsTimes) {
      ratings.packedTimes.add(times -> readTimes(times, from));
    }
    ratings.size = to;
  }

  private void readUsers(Ratings ratings) {
    int runs = in.count();
    int[] lengths = new int[runs];
    int[] users = new int[runs];
    Planes.read(in, lengths, 0, runs);
    readCodes(() -> ratings.users.code(in.bytes()), users, 0, runs);
    for (int run = 0, at = ratings.size; run < runs; at += lengths[run++]) {
      Arrays.fill(ratings.user, at, at + lengths[run], users[run]);
    }
  }

  private void readCodes(IntSupplier nextInTable, int[] column, int from, int to) {
    int[] codes = new int[in.count()];
    for (int number = 0; number < codes.length; number++) {
      codes[number] = nextInTable.getAsInt();
    }
    Planes.read(in, column, from, to);
    translate(column, from, to, codes);
  }

  private static void translate(int[] column, int from, int to, int[] codes) {
    for (int i = from; i < to; i++) {
      column[i] = codes[column[i]];
    }
  }

  private void readTimes(long[] times, int from) {
    Arrays.fill(times, from, from + size, hasTimes ? 0 : RatingTime.NONE);
    int[] halves = new int[hasTimes ? size : 0];
    for (int half = 0; hasTimes && half < 2; half++) {
      Planes.read(in, halves, 0, size);
      for (int i = 0; i < size; i++) {
        times[from + i] |= Long.rotateLeft(Integer.toUnsignedLong(halves[i]), timeShift(half));
      }
    }
  }

  /** One half of a time holds its seconds, and the other what seldom varies. */
  static int timeShift(int half) {
    return RatingTime.FRACTION_BITS + half * Integer.SIZE;
  }
}
