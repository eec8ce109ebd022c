package comb.text.link;

import static comb.text.link.Characters.at;
import static org.apache.commons.lang3.CharUtils.isAsciiAlpha;
import static org.apache.commons.lang3.CharUtils.isAsciiAlphanumeric;

/** Finds the start of a URL's scheme. */
final class Schemes {
  private static final int LONGEST = 32;
  private static final String[] WEB = {"http", "https"};
  private static final String JDBC = "jdbc:";

  private Schemes() {}

  /** The start, from {@code floor} on, of the scheme before a colon; the colon if there is none. */
  static int start(String text, int floor, int colon) {
    for (String scheme : WEB) {
      int start = colon - scheme.length();
      // What is glued to these is nearly always a word that lost its space, except in git+https.
      if (start >= floor && isAt(text, start, scheme) && at(text, start - 1) != '+') {
        return start;
      }
    }
    int start = colon;
    while (start > floor && isInScheme(text, start - 1)) {
      if (colon - --start > LONGEST) {
        return colon;
      }
    }
    while (start < colon && !isAsciiAlpha(text.charAt(start))) {
      start++;
    }
    // One letter is a Windows drive.
    if (colon - start < 2) {
      return colon;
    }
    int prefix = start - JDBC.length();
    return prefix >= floor && isAt(text, prefix, JDBC) ? prefix : start;
  }

  /** Whether a scheme and its {@code ://} start exactly here. */
  static boolean startsAt(String text, int start) {
    int colon = start;
    while (colon - start < LONGEST && isInScheme(text, colon)) {
      colon++;
    }
    return colon > start && text.startsWith("://", colon);
  }

  static boolean isAt(String text, int index, String word) {
    return text.regionMatches(true, index, word, 0, word.length());
  }

  /** A scheme may have dots, but a sentence that ends without a space is far more common. */
  private static boolean isInScheme(String text, int index) {
    char character = at(text, index);
    return isAsciiAlphanumeric(character)
        || character == '+'
        || (character == '-' && at(text, index - 1) != '-');
  }
}
