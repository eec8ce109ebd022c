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

  /** The count of their bytes still fits in one. */
  private static final int WORDS_PER_SUM = 31;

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
    return find(from, to, '\n');
  }

  /** The first byte of that value, or else {@code to}. */
  public int find(int from, int to, int value) {
    for (int at = from; at < to; at += Long.BYTES) {
      long flags = equal(at(at), value);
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

  /**
   * The first byte that is {@code first} and has {@code second} at that distance after it, or else
   * {@code to}. The bits of {@code ignored} are not compared. Bytes past {@code to} may be read.
   */
  public int findPair(int from, int to, int first, int distance, int second, int ignored) {
    long compared = ~(ignored * ONES);
    int at = from;
    for (int end = Math.min(to, array.length - distance - Long.BYTES); at < end; at += Long.BYTES) {
      long difference =
          (buffer.getLong(at) ^ first * ONES | buffer.getLong(at + distance) ^ second * ONES)
              & compared;
      long flags = difference - ONES & ~difference & ~LOW_BITS;
      if (flags != 0) {
        return Math.min(to, at + first(flags));
      }
    }
    while (at < to && ((at(at) ^ first | at(at + distance) ^ second) & compared & 0xFF) != 0) {
      at++;
    }
    return Math.min(to, at);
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

  /** Where a line's text ends: before any CR, if {@code feed} is a line feed and not {@code to}. */
  public int lineEnd(int start, int feed, int to) {
    return feed < to && feed > start && array[feed - 1] == '\r' ? feed - 1 : feed;
  }

  /** The lines of {@code [from, to)}. The last needs no line end. */
  public int countLines(int from, int to) {
    if (from >= to) {
      return 0;
    }
    int lines = 1;
    int at = from;
    for (int words = (to - 1 - from) / Long.BYTES; words > 0; words -= WORDS_PER_SUM) {
      long flags = 0;
      for (int end = at + Math.min(words, WORDS_PER_SUM) * Long.BYTES; at < end; at += Long.BYTES) {
        flags += equal(buffer.getLong(at), '\n') >>> 7;
      }
      lines += sum(flags);
    }
    return lines + sum(equal(marked(at, to - 1), '\n') >>> 7);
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

  private static int sum(long bytes) {
    return (int) (bytes * ONES >>> 56);
  }
}
