package comb.launcher;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/** Users' text on a terminal, which would obey any escape sequence in it. */
public final class TerminalText {
  /** Control characters, and those that reverse the direction of the text after them. */
  private static final Pattern ACTIVE =
      Pattern.compile("[\\p{Cc}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

  private TerminalText() {}

  public static String visible(String text) {
    return visible(text, "");
  }

  /** Spells out every active character but those in {@code allowed}. */
  public static String visible(String text, String allowed) {
    return ACTIVE
        .matcher(text)
        .replaceAll(
            found -> allowed.contains(found.group()) ? "$0" : spelled(found.group().charAt(0)));
  }

  /** In columns: two for a Chinese character, none for an accent. */
  public static int width(String text) {
    return text.codePoints().map(point -> Math.max(0, WCWidth.wcwidth(point))).sum();
  }

  /** Cut to that many columns, the last of them an ellipsis. */
  public static String shortened(String text, int columns) {
    if (width(text) <= columns) {
      return text;
    }
    int end = 0;
    for (int left = columns - 1;
        (left -= Math.max(0, WCWidth.wcwidth(text.codePointAt(end)))) >= 0; ) {
      end = text.offsetByCodePoints(end, 1);
    }
    return text.substring(0, end) + "…";
  }

  private static String spelled(char active) {
    return Matcher.quoteReplacement(
        switch (active) {
          case '\t' -> "\\t";
          case '\n' -> "\\n";
          case '\r' -> "\\r";
          default -> String.format("\\u%04X", (int) active);
        });
  }
}
