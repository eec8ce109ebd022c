package comb.text.regex;

import comb.text.unicode.Utf8;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Strings of which every match of some expression contains at least one. */
public final class Keys {
  /** True of any expression, and so of no use. */
  public static final Keys UNKNOWN = new Keys(Collections.singletonList(""), false, false, 0, 1);

  static final Keys EMPTY = new Keys(UNKNOWN.strings, true, true, 0, 1);

  /** An assertion matches the empty string, but not everywhere. */
  static final Keys ASSERTION = new Keys(UNKNOWN.strings, true, false, 0, 1);

  // Rough shares of one character in text. They only steer the choice between correct answers.
  private static final double COMMON = 0.06;
  private static final double RARE = 0.005;

  public final List<String> strings;

  /** Every match is one of the strings, with nothing around it. */
  final boolean whole;

  /** Besides, each string matches wherever it stands. */
  public final boolean exact;

  final long bytes;

  /** A guess at how many of the strings start at each place in a text. */
  final double frequency;

  private Keys(List<String> strings, boolean whole, boolean exact, long bytes, double frequency) {
    this.strings = strings;
    this.whole = whole;
    this.exact = exact;
    this.bytes = bytes;
    this.frequency = frequency;
  }

  static Keys anyCharacterOf(int[] codePoints, boolean exact) {
    List<String> strings = new ArrayList<>();
    long bytes = 0;
    double frequency = 0;
    for (int codePoint : codePoints) {
      strings.add(new String(Character.toChars(codePoint)));
      bytes += Utf8.length(codePoint);
      frequency += codePoint == ' ' || Character.isLowerCase(codePoint) ? COMMON : RARE;
    }
    return new Keys(strings, true, exact, bytes, frequency);
  }

  static Keys anyOf(List<Keys> options) {
    List<String> strings = new ArrayList<>();
    options.forEach(option -> strings.addAll(option.strings));
    return new Keys(
        strings,
        options.stream().allMatch(option -> option.whole),
        options.stream().allMatch(option -> option.exact),
        options.stream().mapToLong(option -> option.bytes).sum(),
        options.stream().mapToDouble(option -> option.frequency).sum());
  }

  /** Each of these strings followed by each of those. Both must be whole. */
  Keys followedBy(Keys next) {
    List<String> joined = new ArrayList<>();
    for (String head : strings) {
      next.strings.forEach(tail -> joined.add(head.concat(tail)));
    }
    return new Keys(
        joined, true, exact && next.exact, bytesIfFollowedBy(next), frequency * next.frequency);
  }

  long bytesIfFollowedBy(Keys next) {
    return bytes * next.strings.size() + next.bytes * strings.size();
  }

  /** The same strings, for an expression that matches more text around them. */
  Keys asPart() {
    return new Keys(strings, false, false, bytes, frequency);
  }
}
