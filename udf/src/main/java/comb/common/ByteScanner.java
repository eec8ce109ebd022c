package comb.common;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Looks at an array eight bytes at a time. A loop over single bytes ends at a place that the
 * processor cannot predict, which costs more than the bytes do.
 */
public final class ByteScanner {
  private static final long ONES = 0x0101_0101_0101_0101L;
  private static final long LOW_BITS = 0x7F * ONES;

  public final byte[] array;
  private final ByteBuffer buffer;

  public ByteScanner(byte[] array) {
    this.array = array;
    buffer = ByteBuffer.wrap(array).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Up to seven bytes as a number, the first lowest, under a 1 that marks their end. */
  long marked(int from, int to) {
    long mark = 1L << Byte.SIZE * (to - from);
    return at(from) & mark - 1 | mark;
  }

  /** The first line feed, or else {@code to}. */
  public int findLineFeed(int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long flags = equal(at(at), '\n');
      if (flags != 0) {
        return Math.min(to, at + first(flags));
      }
    }
    return to;
  }

  /**
   * The first byte that is {@code mark} or no printable ASCII after the quote, or else {@code to}.
   */
  public int findUnusual(int from, int to, int mark) {
    for (int at = from; at < to; at += Long.BYTES) {
      long word = at(at);
      // A borrow can flag a byte wrongly, but only after one that is flagged rightly.
      long flags = (word | word - ('"' + 1) * ONES | (word ^ mark * ONES) - ONES) & ~LOW_BITS;
      if (flags != 0) {
        return Math.min(to, at + first(flags));
      }
    }
    return to;
  }

  /** Where the line that holds {@code at} starts, at {@code from} or later. */
  public int lineStart(int from, int at) {
    int start = at;
    for (; start - Long.BYTES >= from; start -= Long.BYTES) {
      long flags = equal(at(start - Long.BYTES), '\n');
      if (flags != 0) {
        return start - (Long.numberOfLeadingZeros(flags) >>> 3);
      }
    }
    while (start > from && array[start - 1] != '\n') {
      start--;
    }
    return start;
  }

  /** The lines of {@code [from, to)}. The last needs no line end. */
  public int countLines(int from, int to) {
    if (from >= to) {
      return 0;
    }
    int lines = 1;
    int at = from;
    for (int words = (to - 1 - from) / Long.BYTES; words > 0; words--, at += Long.BYTES) {
      lines += sum(equal(buffer.getLong(at), '\n'));
    }
    return lines + sum(equal(marked(at, to - 1), '\n'));
  }

  /** Past the array's end, the bytes are 0. */
  private long at(int at) {
    return at <= array.length - Long.BYTES ? buffer.getLong(at) : lastBytes(at);
  }

  private long lastBytes(int from) {
    long word = 0;
    for (int at = array.length - 1; at >= from; at--) {
      word = word << Byte.SIZE | array[at] & 0xFF;
    }
    return word;
  }

  /** Flags, by their top bit, the bytes that equal {@code value}. */
  private static long equal(long word, int value) {
    long difference = word ^ value * ONES;
    return ~((difference & LOW_BITS) + LOW_BITS | difference | LOW_BITS);
  }

  private static int first(long flags) {
    return Long.numberOfTrailingZeros(flags) >>> 3;
  }

  private static int sum(long flags) {
    return (int) ((flags >>> 7) * ONES >>> 56);
  }
}
