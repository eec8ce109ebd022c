package comb.common;

import java.util.ArrayList;
import java.util.List;

/** Cuts a chunk of text into runs of whole lines, one for each step of {@link Workers}. */
public final class Slices {
  /** Small enough to keep the threads level, large enough to hide the cost of a step. */
  private static final int BYTES = 128 << 10;

  private Slices() {}

  /** Each line by itself, without its line end. */
  public static List<Bytes> lines(Bytes text) {
    ByteScanner scanner = new ByteScanner(text.array);
    List<Bytes> lines = new ArrayList<>();
    for (int start = text.from, feed; start < text.to; start = feed + 1) {
      feed = scanner.findLineFeed(start, text.to);
      lines.add(new Bytes(text.array, start, scanner.lineEnd(start, feed, text.to)));
    }
    return lines;
  }

  public static List<Bytes> of(Bytes text) {
    List<Bytes> slices = new ArrayList<>();
    for (int from = text.from; from < text.to; ) {
      int to = from + Math.min(BYTES, text.to - from);
      while (to < text.to && text.array[to - 1] != '\n') {
        to++;
      }
      slices.add(new Bytes(text.array, from, to));
      from = to;
    }
    return slices;
  }
}
