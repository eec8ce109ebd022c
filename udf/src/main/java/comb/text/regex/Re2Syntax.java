package comb.text.regex;

import static java.util.stream.Collectors.joining;

import comb.text.unicode.Utf8;
import java.util.BitSet;

/**
 * Writes an expression for RE2/J, over one stand-in character for each symbol of its alphabet.
 *
 * <p>So RE2/J never folds case or looks up a class. Its Unicode tables are older than Java's, which
 * would set it at odds with literal patterns, and make it loop for ever on {@code (?i)\x{1C80}}.
 */
final class Re2Syntax {
  private static final String NO_STAND_IN = "\\x{10FFFF}";

  private final Alphabet alphabet;
  private int options;

  private Re2Syntax(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  static String of(Expression expression, Alphabet alphabet) {
    return "(?m)" + new Re2Syntax(alphabet).write(expression);
  }

  /** Ascends with the symbols. ASCII stands for itself, since the assertions look at it. */
  static char standIn(Alphabet alphabet, int symbol) {
    int first = alphabet.firstCharacter(symbol);
    return (char) (first < Utf8.ASCII_LIMIT ? first : Utf8.ASCII_LIMIT + symbol);
  }

  private String write(Expression expression) {
    switch (expression.kind) {
      case CHARACTER:
        return writeClass(alphabet.symbolsOf(expression.set));
      case SEQUENCE:
        return expression.parts.stream().map(this::write).collect(joining());
      case CHOICE:
        return expression.parts.stream().map(this::writeOption).collect(joining("|", "(?:", ")"));
      case REPEAT:
        String max = expression.max == Expression.UNBOUNDED ? "" : String.valueOf(expression.max);
        String counts = "{" + expression.min + "," + max + (expression.lazy ? "}?" : "}");
        return "(?:" + write(expression.parts.get(0)) + ")" + counts;
      case LINE_START:
        return "^";
      case LINE_END:
        return "$";
      case NO_WORD_BOUNDARY:
        return "\\B";
      default:
        // RE2 has no word edges. A boundary is near enough for showing where a match is.
        return "\\b";
    }
  }

  /**
   * Opens each option with its own character, repeated zero times. Otherwise RE2/J merges common
   * beginnings, recursing once for each character and taking {@code A} for {@code [Aa]}.
   */
  private String writeOption(Expression option) {
    return (char) (Utf8.ASCII_LIMIT + options++) + "{0}" + write(option);
  }

  private String writeClass(BitSet symbols) {
    if (symbols.cardinality() < 2) {
      return symbols.isEmpty() ? NO_STAND_IN : writeSymbol(symbols.nextSetBit(0));
    }
    StringBuilder ranges = new StringBuilder();
    for (int first = symbols.nextSetBit(0); first >= 0; ) {
      int end = symbols.nextClearBit(first);
      ranges.append(writeSymbol(first)).append('-').append(writeSymbol(end - 1));
      first = symbols.nextSetBit(end);
    }
    return "[" + ranges + "]";
  }

  private String writeSymbol(int symbol) {
    char standIn = standIn(alphabet, symbol);
    boolean needsEscape = standIn < Utf8.ASCII_LIMIT && !Character.isLetterOrDigit(standIn);
    return (needsEscape ? "\\" : "") + standIn;
  }
}
