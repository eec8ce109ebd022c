package comb.ratings.blocks;

import comb.common.Groups;
import comb.common.Packer;
import comb.common.Planes;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Writes {@link Block}s from parts of one set of ratings. */
public final class BlockWriter {
  private final Ratings ratings;
  private final long[] values;
  private final Numbering userNumbers;
  private final Numbering itemNumbers;
  private final Numbering valueNumbers;

  /** Of {@link Companions#pack}, for a block with stamps. */
  byte[] companions = new byte[0];

  private int[] column = new int[0];

  public BlockWriter(Ratings ratings) {
    this.ratings = ratings;
    values = ratings.storedValues();
    userNumbers = new Numbering(ratings.users.size());
    itemNumbers = new Numbering(ratings.items.size());
    valueNumbers = new Numbering(values.length);
  }

  /** A block of the ratings in one of the groups. */
  public byte[] write(Groups groups, int group, boolean withTimes) {
    return write(groups.members, groups.starts[group], groups.starts[group + 1], withTimes);
  }

  /** A block of the ratings at {@code positions[from, to)}. */
  public byte[] write(int[] positions, int from, int to, boolean withTimes) {
    int size = to - from;
    if (column.length < size) {
      column = new int[size];
    }
    Packer out = new Packer(4 * size).unsigned(size).unsigned(withTimes ? 1 : 0).bytes(companions);
    gather(ratings.user, positions, from, size);
    int runs = writeRuns(size, out);
    userNumbers.write(column, runs, code -> out.bytes(ratings.users.key(code).asShown()), out);
    gather(ratings.item, positions, from, size);
    itemNumbers.write(column, size, code -> out.bytes(ratings.items.key(code).asShown()), out);
    gather(ratings.value, positions, from, size);
    valueNumbers.write(column, size, code -> out.signed(values[code]), out);
    for (int half = 0; withTimes && half < 2; half++) {
      gatherTimes(Block.timeShift(half), positions, from, size);
      Planes.write(column, size, out);
    }
    return out.finish(Block.KIND);
  }

  private void gather(int[] codes, int[] positions, int from, int size) {
    for (int i = 0; i < size; i++) {
      column[i] = codes[positions[from + i]];
    }
  }

  private void gatherTimes(int shift, int[] positions, int from, int size) {
    long[] times = ratings.times();
    for (int i = 0; i < size; i++) {
      column[i] = (int) Long.rotateRight(times[positions[from + i]], shift);
    }
  }

  /** Leaves one code of each run in the column, and gives their number. */
  private int writeRuns(int size, Packer out) {
    int[] lengths = new int[16];
    int runs = 0;
    for (int start = 0, end; start < size; start = end) {
      end = Groups.runEnd(column, start, size);
      if (runs == lengths.length) {
        lengths = Arrays.copyOf(lengths, 2 * runs);
      }
      lengths[runs] = end - start;
      column[runs++] = column[start];
    }
    Planes.write(lengths, runs, out.unsigned(runs));
    return runs;
  }

  /** Numbers the codes that a block uses from 0, in order of first sight. */
  private static final class Numbering {
    /** By code, and counting on from block to block, so that they need no clearing. */
    private final int[] numbers;

    private final int[] codes;
    private int first = 1;

    Numbering(int size) {
      numbers = new int[size];
      codes = new int[size + 1];
    }

    /** Writes the table, then the column as numbers in it. */
    void write(int[] column, int size, IntConsumer spell, Packer out) {
      int count = number(column, size);
      out.unsigned(count);
      for (int number = 0; number < count; number++) {
        spell.accept(codes[number]);
      }
      Planes.write(column, size, out);
      first += count;
    }

    private int number(int[] column, int size) {
      int count = 0;
      for (int i = 0; i < size; i++) {
        int code = column[i];
        int number = numbers[code] - first;
        // All ones for a new code. A branch here could not be predicted.
        int isNew = number >> 31;
        number = number & ~isNew | count & isNew;
        numbers[code] = first + number;
        codes[count] = code;
        count -= isNew;
        column[i] = number;
      }
      return count;
    }
  }
}
