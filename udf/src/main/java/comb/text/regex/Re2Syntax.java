package comb.text.regex;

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
  private final StringBuilder out = new StringBuilder("(?m)");
  private int options;

  private Re2Syntax(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  static String of(Expression expression, Alphabet alphabet) {
    Re2Syntax syntax = new Re2Syntax(alphabet);
    syntax.write(expression);
    return syntax.out.toString();
  }

  /** Ascends with the symbols. ASCII stands for itself, since the assertions look at it. */
  static char standIn(Alphabet alphabet, int symbol) {
    int first = alphabet.firstCharacter(symbol);
    return (char) (first < Utf8.ASCII_LIMIT ? first : Utf8.ASCII_LIMIT + symbol);
  }

  private void write(Expression expression) {
    switch (expression.kind) {
      case CHARACTER:
        writeClass(alphabet.symbolsOf(expression.set));
        break;
      case SEQUENCE:
        expression.parts.forEach(this::write);
        break;
      case CHOICE:
        writeChoice(expression);
        break;
      case REPEAT:
        out.append("(?:");
        write(expression.parts.get(0));
        out.append("){").append(expression.min).append(',');
        out.append(expression.max == Expression.UNBOUNDED ? "" : String.valueOf(expression.max));
        out.append(expression.lazy ? "}?" : "}");
        break;
      case LINE_START:
        out.append('^');
        break;
      case LINE_END:
        out.append('$');
        break;
      // RE2 has no edges. This is near enough for showing where a match is.
      case WORD_START:
      case WORD_END:
      case WORD_BOUNDARY:
        out.append("\\b");
        break;
      case NO_WORD_BOUNDARY:
        out.append("\\B");
        break;
    }
  }

  /**
   * Opens each option with its own character, repeated zero times. Otherwise RE2/J merges common
   * beginnings, recursing once for each character and taking {@code A} for {@code [Aa]}.
   */
  private void writeChoice(Expression choice) {
    String separator = "(?:";
    for (Expression option : choice.parts) {
      out.append(separator).append((char) (Utf8.ASCII_LIMIT + options++)).append("{0}");
      write(option);
      separator = "|";
    }
    out.append(')');
  }

  private void writeClass(BitSet symbols) {
    if (symbols.isEmpty()) {
      out.append(NO_STAND_IN);
    } else if (symbols.cardinality() == 1) {
      writeSymbol(symbols.nextSetBit(0));
    } else {
      out.append('[');
      for (int first = symbols.nextSetBit(0); first >= 0; ) {
        int end = symbols.nextClearBit(first);
        writeSymbol(first);
        out.append('-');
        writeSymbol(end - 1);
        first = symbols.nextSetBit(end);
      }
      out.append(']');
    }
  }

  private void writeSymbol(int symbol) {
    char standIn = standIn(alphabet, symbol);
    if (standIn < Utf8.ASCII_LIMIT && !Character.isLetterOrDigit(standIn)) {
      out.append('\\');
    }
    out.append(standIn);
  }
}
