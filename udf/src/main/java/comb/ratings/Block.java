package comb.ratings;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.Arrays;

/**
 * Many ratings as one binary value, about four bytes each. Hive spends far more on a row than on
 * its bytes, so ratings travel only in blocks.
 *
 * <p>The layout: the count, whether it has times, then each rating. An id or value is spelled out
 * where it first occurs, and is a number after that.
 */
public final class Block {
  private static final String KIND = "a block of ratings";

  private final Unpacker in;
  private final int size;
  private final boolean hasTimes;

  public Block(Bytes block) {
    in = new Unpacker(block, KIND);
    size = in.count();
    hasTimes = in.count() == 1;
  }

  public int size() {
    return size;
  }

  /** Adds the ratings to {@code ratings}. A block can be read once. */
  public void readInto(Ratings ratings) {
    IdReader users = new IdReader(ratings.users);
    IdReader items = new IdReader(ratings.items);
    long[] recentValues = new long[Writer.VALUE_SLOTS];
    long time = 0;
    for (int i = 0; i < size; i++) {
      int user = users.read(in);
      int item = items.read(in);
      int slot = in.count();
      if (slot >= Writer.VALUE_SLOTS) {
        slot -= Writer.VALUE_SLOTS;
        recentValues[slot] = in.signed();
      }
      if (hasTimes) {
        time ^= Long.rotateLeft(in.unsigned(), RatingTime.FRACTION_BITS);
      }
      ratings.add(user, item, recentValues[slot], hasTimes ? time : RatingTime.NONE);
    }
  }

  /** Writes blocks from parts of one set of ratings. */
  static final class Writer {
    /** Values are few. Each hashes to a slot, and is spelled out only when the slot changes. */
    private static final int VALUE_SLOTS = 1024;

    private final Ratings ratings;
    private final IdWriter users;
    private final IdWriter items;

    Writer(Ratings ratings) {
      this.ratings = ratings;
      users = new IdWriter(ratings.users);
      items = new IdWriter(ratings.items);
    }

    /** A block of the ratings at {@code positions[from, to)}. */
    byte[] write(int[] positions, int from, int to, boolean withTimes) {
      Packer out = new Packer().unsigned(to - from).unsigned(withTimes ? 1 : 0);
      users.startBlock();
      items.startBlock();
      long[] recentValues = new long[VALUE_SLOTS];
      long time = 0;
      for (int i = from; i < to; i++) {
        int at = positions[i];
        users.write(ratings.user[at], out);
        items.write(ratings.item[at], out);
        long value = ratings.value[at];
        int slot = slot(value);
        if (recentValues[slot] == value) {
          out.unsigned(slot);
        } else {
          recentValues[slot] = value;
          out.unsigned(VALUE_SLOTS + slot).signed(value);
        }
        if (withTimes) {
          // Only the bits that changed, with the fraction, which seldom does, moved to the top.
          out.unsigned(Long.rotateRight(time ^ ratings.time[at], RatingTime.FRACTION_BITS));
          time = ratings.time[at];
        }
      }
      return out.finish(KIND);
    }

    /** Hundredths have a slot each; half stars get the first ones, which take one byte. */
    private static int slot(long value) {
      return (int) (value % 500_000 == 0 ? value / 500_000 : value / 10_000 + 128)
          & (VALUE_SLOTS - 1);
    }
  }

  /** Writes 0 for the last id again, 1 and the bytes for a new one, else 2 + its number. */
  private static final class IdWriter {
    private final Dictionary ids;

    /** By code. Numbers below {@link #first} belong to earlier blocks. */
    private final int[] numbers;

    private int first;
    private int next;
    private int last;

    IdWriter(Dictionary ids) {
      this.ids = ids;
      numbers = new int[ids.size()];
      Arrays.fill(numbers, -1);
    }

    void startBlock() {
      first = next;
      last = -1;
    }

    void write(int code, Packer out) {
      if (code == last) {
        out.unsigned(0);
      } else if (numbers[code] >= first) {
        out.unsigned(2L + numbers[code] - first);
      } else {
        numbers[code] = next++;
        Bytes id = ids.key(code);
        out.unsigned(1).bytes(id.array, id.from, id.to);
      }
      last = code;
    }
  }

  /** Reads what {@link IdWriter} wrote, as codes in another dictionary. */
  private static final class IdReader {
    private final Dictionary ids;
    private int[] codes = new int[16];
    private int count;
    private int last;

    IdReader(Dictionary ids) {
      this.ids = ids;
    }

    int read(Unpacker in) {
      int mark = in.count();
      if (mark > 1) {
        last = codes[mark - 2];
      } else if (mark == 1) {
        if (count == codes.length) {
          codes = Arrays.copyOf(codes, 2 * count);
        }
        last = ids.code(in.bytes());
        codes[count++] = last;
      }
      return last;
    }
  }
}
