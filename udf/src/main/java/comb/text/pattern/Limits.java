package comb.text.pattern;

import comb.common.CombException;
import comb.text.unicode.Utf8;
import java.util.List;

/** How much a search may ask for. Any set of patterns within these fits a heap of 512 MB. */
final class Limits {
  static final int LITERALS = 500_000;
  static final int REGEXES = 10_000;

  /** All patterns together, as UTF-8. */
  static final int PATTERN_BYTES = 8_000_000;

  static final int TOTAL_REGEX_SIZE = 500_000;

  private Limits() {}

  static void checkPatterns(List<String> patterns, boolean regex) {
    check(patterns.size(), regex ? REGEXES : LITERALS, regex ? "regular expressions" : "patterns");
    long bytes = 0;
    for (String pattern : patterns) {
      for (int at = 0; at < pattern.length(); at = pattern.offsetByCodePoints(at, 1)) {
        if (!Utf8.isCharacter(pattern.codePointAt(at))) {
          throw new CombException(
              "pattern %s holds half a surrogate pair; remove it", CombException.quote(pattern));
        }
        bytes += Utf8.length(pattern.codePointAt(at));
      }
      check(bytes, PATTERN_BYTES, "bytes of patterns");
    }
  }

  static void checkTotalRegexSize(long size) {
    check(size, TOTAL_REGEX_SIZE, "characters of regular expressions, with repeats written out");
  }

  private static void check(long amount, int limit, String unit) {
    if (amount > limit) {
      throw new CombException("a search takes at most %,d %s; split it into several", limit, unit);
    }
  }
}
