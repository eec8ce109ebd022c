package comb.delimited;

import comb.common.ByteScanner;
import comb.common.Bytes;
import comb.common.Slices;
import java.util.ArrayList;
import java.util.List;

/** Finds where CSV may be cut, although a field in quotes may hold line ends. */
public final class Quotes {
  private Quotes() {}

  /** As {@link Slices}, in whole records. */
  public static List<Bytes> slices(Bytes text) {
    List<Bytes> slices = new ArrayList<>();
    int from = text.from;
    for (Bytes slice : Slices.of(text)) {
      int to = slice.to == text.to ? text.to : wholeRecords(text.array, from, slice.to);
      slices.add(new Bytes(text.array, from, to));
      from = to;
    }
    return slices;
  }

  /** The start of the record that is inside quotes at {@code to}, or else {@code to}. */
  public static int wholeRecords(byte[] text, int from, int to) {
    ByteScanner scanner = new ByteScanner(text);
    int record = from;
    int closed = -2;
    boolean isOpen = false;
    int firstEscaped = -1;
    for (int at = from; (at = scanner.find(at, to, '"')) < to; at++) {
      if (isOpen && text[at - 1] == '\\') {
        // Spark puts a backslash before a quote that is text.
        firstEscaped = firstEscaped < 0 ? at : firstEscaped;
      } else if (isOpen) {
        // As in Fields: if the field does not end here, that backslash was text.
        at = firstEscaped >= 0 && at + 1 < to && !endsField(text[at + 1]) ? firstEscaped : at;
        closed = at;
        firstEscaped = -1;
        isOpen = false;
      } else if (at == from || at == closed + 1 || endsField(text[at - 1])) {
        isOpen = true;
        int line = scanner.lineStart(Math.max(from, closed), at);
        record = line > closed ? line : record;
      }
    }
    return isOpen ? record : to;
  }

  private static boolean endsField(byte next) {
    return ",;\n\r".indexOf(next) >= 0;
  }
}
