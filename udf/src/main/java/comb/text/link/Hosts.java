package comb.text.link;

import static comb.text.link.Characters.at;
import static comb.text.link.Characters.isUnspaced;
import static comb.text.link.Characters.isWordPart;
import static org.apache.commons.lang3.CharUtils.isAsciiAlphanumeric;
import static org.apache.commons.lang3.CharUtils.isAsciiNumeric;

/** Finds the end of a host name, in a URL or an address. */
final class Hosts {
  private static final int LONGEST = 255;

  private Hosts() {}

  /** The end of the name that starts here, or {@code start} if none does. */
  static int end(String text, int start) {
    int end = start;
    while (continuesAt(text, start, end)) {
      if (++end - start > LONGEST) {
        return start;
      }
    }
    if (text.startsWith("://", end)) {
      end = Schemes.start(text, start, end);
    }
    int lastLabel = lastLabel(text, start, end);
    if (lastLabel > start) {
      end = topLevelEnd(text, lastLabel, end);
    }
    while (end > start && !isWordPart(text.charAt(end - 1))) {
      end--;
    }
    return end;
  }

  /** Where the part after the last dot starts, or {@code start} without a dot. */
  static int lastLabel(String text, int start, int end) {
    int index = end;
    while (index > start && text.charAt(index - 1) != '.') {
      index--;
    }
    return index;
  }

  /** Whether a name has a dot and ends like a domain, as a version number does not. */
  static boolean isDomain(String text, int start, int end) {
    int lastLabel = lastLabel(text, start, end);
    return lastLabel > start && end - lastLabel >= 2 && !isAsciiNumeric(text.charAt(lastLabel));
  }

  private static boolean continuesAt(String text, int start, int index) {
    char character = at(text, index);
    char previous = at(text, index - 1);
    if (isWordPart(character)) {
      return !(isUnspaced(character) && isAsciiAlphanumeric(previous));
    }
    if (index == start) {
      return false;
    }
    return character == '_' || ((character == '-' || character == '.') && previous != '.');
  }

  /** A top-level domain has no dash or stray byte in it, so those belong to the sentence. */
  private static int topLevelEnd(String text, int start, int end) {
    if (text.regionMatches(true, start, "xn--", 0, 4)) {
      return end;
    }
    for (int index = start; index < end; index++) {
      if (text.startsWith("--", index) || StrayBytes.isAt(text, index)) {
        return index;
      }
    }
    return end;
  }
}
