package comb.files;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.Quotes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Cuts a stretch of a file into chunks of whole lines. A line belongs to the stretch that holds its
 * first byte, so stretches that meet give every line once, wherever they meet.
 */
public final class Chunker {
  private static final int LONGEST_LINE = 100 << 20;

  private final int chunkBytes;
  private final boolean holdsRecords;
  private byte[] buffer;

  /** Holds the chunk before the current one, which may still be in use. */
  private byte[] spare = new byte[0];

  private String name = "";
  private InputStream in = new ByteArrayInputStream(new byte[0]);
  private long end;
  private boolean ended;

  /** Where {@code buffer[0]} stands in the text. */
  private long position;

  private int filled;

  /** The length of the current chunk, which starts the buffer. */
  private int taken;

  /**
   * With {@code holdsRecords}, a carriage return alone ends a line, and quotes keep lines together.
   */
  public Chunker(int chunkBytes, boolean holdsRecords) {
    this.holdsRecords = holdsRecords;
    this.chunkBytes = chunkBytes;
    buffer = new byte[chunkBytes];
  }

  /**
   * Starts on the lines that begin in {@code [start, end)}. Unless {@code start} is 0, {@code text}
   * must stand one byte before it: that byte tells whether a line begins at {@code start}.
   */
  public void open(String file, InputStream text, long start, long end) throws IOException {
    this.name = file;
    this.in = text;
    this.end = end;
    position = Math.max(0, start - 1);
    filled = 0;
    taken = 0;
    ended = false;
    if (start > 0) {
      taken = lineEnd(0);
    }
  }

  /** Moves to the next chunk, if there is one. */
  public boolean next() throws IOException {
    byte[] last = buffer;
    buffer = spare.length < last.length ? new byte[last.length] : spare;
    spare = last;
    System.arraycopy(last, taken, buffer, 0, filled - taken);
    position += taken;
    filled -= taken;
    taken = 0;
    if (position >= end) {
      return false;
    }
    int wanted = (int) Math.min(chunkBytes, end - position);
    fill(wanted);
    taken = filled == 0 ? 0 : lineEnd(Math.min(wanted, filled) - 1);
    if (holdsRecords && position + taken < end && !(ended && taken == filled)) {
      int whole = Quotes.wholeRecords(buffer, 0, taken);
      // A quote that stays open for a whole chunk is stray.
      taken = whole > 0 ? whole : taken;
    }
    return taken > 0;
  }

  public long position() {
    return position;
  }

  /** It outlasts one more call of {@link #next}, so the next chunk can be read meanwhile. */
  public Bytes chunk() {
    return new Bytes(buffer, 0, taken);
  }

  /** Just past the first line end at or after {@code from}, or the end of the text. */
  private int lineEnd(int from) throws IOException {
    for (int at = from; ; at++) {
      if (at == filled) {
        if (at - from >= LONGEST_LINE) {
          String check = "check that it is a text file";
          String convert = "if its lines end in CR alone, convert it with tr '\\r' '\\n'";
          boolean hasReturns = ArrayUtils.indexOf(buffer, (byte) '\r', from) >= 0;
          throw new CombException(
              "%s has a line beyond the limit of 100 MB; %s", name, hasReturns ? convert : check);
        }
        // Little at a time: what is read past the line must be moved before the next chunk.
        fill(at + Math.min(LONGEST_LINE - (at - from), Math.max(4096, at - from)));
        if (at == filled) {
          return at;
        }
      }
      if (buffer[at] == '\n') {
        return at + 1;
      }
      if (buffer[at] == '\r' && holdsRecords) {
        fill(at + 2);
        return at + 1 < filled && buffer[at + 1] == '\n' ? at + 2 : at + 1;
      }
    }
  }

  private void fill(int wanted) throws IOException {
    if (wanted > buffer.length && !ended) {
      buffer = Arrays.copyOf(buffer, wanted + 8192);
    }
    while (filled < wanted && !ended) {
      // The JDK copies through a native buffer of this size, which should stay in the cache.
      int count = in.read(buffer, filled, Math.min(wanted - filled, 128 << 10));
      ended = count < 0;
      filled += Math.max(0, count);
    }
  }
}
