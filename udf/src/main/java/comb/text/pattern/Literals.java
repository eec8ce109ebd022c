package comb.text.pattern;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Strings of which every match of some expression contains at least one. */
final class Literals {
  /** True of any expression, and so of no use. */
  static final Literals UNKNOWN = new Literals(Collections.singletonList(""), false, false, 0, 1);

  static final Literals EMPTY = new Literals(UNKNOWN.strings, true, true, 0, 1);

  /** An assertion matches the empty string, but not everywhere. */
  static final Literals ASSERTION = new Literals(UNKNOWN.strings, true, false, 0, 1);

  // Rough shares of one character in text. They only steer the choice between correct answers.
  private static final double COMMON = 0.06;
  private static final double RARE = 0.005;

  final List<String> strings;

  /** Every match is one of the strings, with nothing around it. */
  final boolean whole;

  /** Besides, each string matches wherever it stands. */
  final boolean exact;

  final long bytes;

  /** A guess at how many of the strings start at each place in a text. */
  final double frequency;

  private Literals(
      List<String> strings, boolean whole, boolean exact, long bytes, double frequency) {
    this.strings = strings;
    this.whole = whole;
    this.exact = exact;
    this.bytes = bytes;
    this.frequency = frequency;
  }

  static Literals anyCharacterOf(int[] codePoints, boolean exact) {
    List<String> strings = new ArrayList<>();
    long bytes = 0;
    double frequency = 0;
    for (int codePoint : codePoints) {
      strings.add(new String(Character.toChars(codePoint)));
      bytes += Utf8.length(codePoint);
      frequency += codePoint == ' ' || Character.isLowerCase(codePoint) ? COMMON : RARE;
    }
    return new Literals(strings, true, exact, bytes, frequency);
  }

  static Literals anyOf(List<Literals> options) {
    List<String> strings = new ArrayList<>();
    options.forEach(option -> strings.addAll(option.strings));
    return new Literals(
        strings,
        options.stream().allMatch(option -> option.whole),
        options.stream().allMatch(option -> option.exact),
        options.stream().mapToLong(option -> option.bytes).sum(),
        options.stream().mapToDouble(option -> option.frequency).sum());
  }

  /** Each of these strings followed by each of those. Both must be whole. */
  Literals followedBy(Literals next) {
    List<String> joined = new ArrayList<>();
    for (String head : strings) {
      next.strings.forEach(tail -> joined.add(head.concat(tail)));
    }
    return new Literals(
        joined, true, exact && next.exact, bytesIfFollowedBy(next), frequency * next.frequency);
  }

  long bytesIfFollowedBy(Literals next) {
    return bytes * next.strings.size() + next.bytes * strings.size();
  }

  /** The same strings, for an expression that matches more text around them. */
  Literals asPart() {
    return new Literals(strings, false, false, bytes, frequency);
  }
}
