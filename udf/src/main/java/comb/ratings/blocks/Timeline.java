package comb.ratings.blocks;

import comb.common.Dictionary;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.ratings.RatingTime;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How many rows came when. The buckets are the narrowest of which a few thousand hold every time,
 * so they do not depend on the order of the rows, and a stray date in 9999 widens none.
 */
public final class Timeline implements Mergeable {
  private static final int SLOT_BITS = 14;
  private static final int MOST_BUCKETS = 4096;

  /** A hash table. A bucket is a {@link RatingTime} without its lowest {@link #shift} bits. */
  private long[] buckets = new long[0];

  private long[] rows = new long[0];
  private int size;
  private int shift;

  void add(Ratings ratings) {
    long[] times = ratings.times();
    for (int position = 0; position < ratings.size; position++) {
      if (RatingTime.isKnown(times[position])) {
        add(times[position], 1);
      }
    }
  }

  private void add(long time, long count) {
    if (size == 0) {
      buckets = new long[1 << SLOT_BITS];
      rows = new long[buckets.length];
    }
    int slot = slot(time);
    size += rows[slot] == 0 ? 1 : 0;
    buckets[slot] = time >> shift;
    rows[slot] += count;
    if (size > MOST_BUCKETS) {
      // The least that joins two buckets.
      long[] starts = starts();
      IntStream bits =
          IntStream.range(1, size)
              .map(at -> Long.numberOfLeadingZeros(starts[at] ^ starts[at - 1]));
      widen(Long.SIZE - bits.reduce(0, Math::max));
    }
  }

  private int slot(long time) {
    int slot = (int) ((time >> shift) * Dictionary.SCRAMBLE >>> Long.SIZE - SLOT_BITS);
    while (rows[slot] > 0 && buckets[slot] != time >> shift) {
      slot = slot + 1 & rows.length - 1;
    }
    return slot;
  }

  private void widen(int bits) {
    long[] starts = starts();
    long[] counts = Arrays.stream(starts).map(this::rowsAt).toArray();
    size = 0;
    shift = bits;
    IntStream.range(0, starts.length).forEach(at -> add(starts[at], counts[at]));
  }

  /** The first times of the buckets, in order. */
  private long[] starts() {
    IntStream used = IntStream.range(0, rows.length).filter(slot -> rows[slot] > 0);
    return used.mapToLong(slot -> buckets[slot] << shift).sorted().toArray();
  }

  private long rowsAt(long time) {
    return rows[slot(time)];
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** The time from which on a tenth of the rows came, but never over half; NONE if none will do. */
  long latestTenth() {
    long[] starts = starts();
    long all = Arrays.stream(rows).sum();
    int at = size;
    for (long later = 0; 10 * later < all && 2 * (later + rowsAt(starts[at - 1])) <= all; ) {
      later += rowsAt(starts[--at]);
    }
    return at == size ? RatingTime.NONE : starts[at];
  }

  /**
   * For a time before {@code end}, {@code fading} of the share of such rows that came after it, and
   * of their number. Null unless their times differ.
   */
  @Nullable LongToDoubleFunction faded(long end, DoubleBinaryOperator fading) {
    long[] starts = Arrays.stream(starts()).filter(start -> start < end).toArray();
    // The count of a bucket that the end cuts would tell of the future.
    LongUnaryOperator counted = start -> start >> shift == end >> shift ? 0 : rowsAt(start);
    long later = Arrays.stream(starts).map(counted).sum();
    double all = later;
    double[] weights = new double[rows.length];
    for (long start : starts) {
      later -= counted.applyAsLong(start);
      weights[slot(start)] =
          fading.applyAsDouble((later + counted.applyAsLong(start) / 2.0) / all, all);
    }
    return starts.length < 2 ? null : time -> time == RatingTime.NONE ? 0 : weights[slot(time)];
  }

  @Override
  public void write(Packer out) {
    out.unsigned(shift).unsigned(size);
    long last = 0;
    for (long start : starts()) {
      out.signed((start >> shift) - last).unsigned(rowsAt(start));
      last = start >> shift;
    }
  }

  @Override
  public void merge(Unpacker in) {
    int bits = in.count();
    if (bits > shift) {
      widen(bits);
    }
    long bucket = 0;
    for (int left = in.count(); left > 0; left--) {
      bucket += in.signed();
      add(bucket << bits, in.unsigned());
    }
  }

  @Override
  public long memory() {
    return 2L * Long.BYTES * rows.length;
  }
}
