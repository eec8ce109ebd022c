package comb.text.link;

import java.util.function.Consumer;

/**
 * Finds URLs and e-mail addresses in UTF-8. It holds no state, so threads may share it.
 *
 * <p>Most text has no links, so this class only searches the bytes for a sign of one. The stretch
 * around that sign, which never passes a line end, is all that gets decoded.
 */
public final class LinkFinder {
  private static final boolean[] SIGNS = table(":@.\\&");
  private static final boolean[] DELIMITERS = table("\0\t\n\r \"<>|`");

  private LinkFinder() {}

  /** Gives each link in the whole lines of {@code text[from, to)}, in order, repeats included. */
  public static void find(byte[] text, int from, int to, Consumer<Link> links) {
    int position = nextSign(text, from, to);
    while (position < to) {
      int start = position;
      while (start > from && !DELIMITERS[text[start - 1] & 0xFF]) {
        start--;
      }
      int end = position;
      while (end < to && !DELIMITERS[text[end] & 0xFF]) {
        end++;
      }
      byte before = start == from ? (byte) '\n' : text[start - 1];
      byte after = end == to || text[end] == '\r' ? (byte) '\n' : text[end];
      new StretchScanner(links).scan(new PlainTextReader(text, start, end), enclose(before, after));
      position = nextSign(text, end, to);
    }
  }

  /**
   * Whether quotes, angle brackets or the ends of a field set a stretch apart from any sentence.
   */
  private static boolean enclose(byte before, byte after) {
    switch (before) {
      case '"':
        return after == '"';
      case '<':
        return after == '>';
      case '\t':
        return after == '\t' || after == '\n';
      default:
        return before == '\n' && after == '\t';
    }
  }

  private static int nextSign(byte[] text, int from, int to) {
    for (int position = from; position < to - 1; position++) {
      if (SIGNS[text[position] & 0xFF] && isSign(text, from, position)) {
        return position;
      }
    }
    return to;
  }

  /** Whether this may be part of {@code ://}, {@code www.} or an address, escaped or not. */
  private static boolean isSign(byte[] text, int from, int position) {
    byte next = text[position + 1];
    switch (text[position]) {
      case ':':
        return next == '/';
      case '.':
        return followsWww(text, from, position);
      case '\\':
        return next == '/' || next == 'u' || next == 'x' || followsWww(text, from, position);
      case '&':
        return next == '#';
      default:
        return true;
    }
  }

  private static boolean followsWww(byte[] text, int from, int position) {
    return position - from >= 3
        && isW(text[position - 1])
        && isW(text[position - 2])
        && isW(text[position - 3]);
  }

  private static boolean isW(byte value) {
    return value == 'w' || value == 'W';
  }

  private static boolean[] table(String members) {
    boolean[] table = new boolean[256];
    members.chars().forEach(member -> table[member] = true);
    return table;
  }
}
