package comb.common;

import java.util.ArrayList;
import java.util.List;

/** Cuts a chunk of text into runs of whole lines, one for each step of {@link Workers}. */
public final class Slices {
  /** Small enough to keep the threads level, large enough to hide the cost of a step. */
  private static final int BYTES = 128 << 10;

  private Slices() {}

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
