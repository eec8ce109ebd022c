package comb.text.regex;

import comb.common.CombException;
import comb.text.unicode.CodePointSet;
import comb.text.unicode.Utf8;
import comb.text.unicode.WordCharacters;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One regex, to try on single lines.
 *
 * <p>It is framed: it must match one more character on each side, in a line set between two line
 * feeds. For whole words those two must be no word characters, so the search itself goes on to a
 * later or shorter match when the first fails. Nothing inside the frame matches a line feed.
 */
public final class Regex {
  private static final int KELVIN_SIGN = 0x212A;
  private static final int LONG_S = 0x17F;
  private static final int[] WIDE_SPACES =
      IntStream.rangeClosed(0x1680, 0x3000).filter(Character::isWhitespace).toArray();

  /** Its characters, with its repeats written out. */
  public final long size;

  private final Expression expression;
  private final boolean ignoreCase;
  private final Expression framed;
  private final int spareCells;

  /** Made on first use, which for most regexes of a long list never comes. */
  private volatile @Nullable Engines engines;

  /** Its table may have {@code spareCells}; one that needs more is only slower. */
  public Regex(String source, boolean ignoreCase, boolean wholeWords, int spareCells) {
    RegexParser parser = new RegexParser(source, ignoreCase);
    expression = parser.parse();
    size = parser.sizeOf(expression);
    this.ignoreCase = ignoreCase;
    Expression side = Expression.character(wholeWords ? NonWord.SET : CodePointSet.ALL);
    framed = Expression.of(Expression.Kind.SEQUENCE, Arrays.asList(side, expression, side));
    this.spareCells = spareCells;
  }

  /** Strings of up to {@code spareBytes} in all, of which every match holds one. */
  public Keys keys(int spareBytes) {
    return RequiredKeys.of(expression, ignoreCase, spareBytes);
  }

  /** Then it could go wrong on bytes that are not UTF-8. */
  public boolean tellsWideCharactersApart() {
    return expression.has(part -> part.isWordEdge() || hasSomeWideCharacters(part.set));
  }

  /**
   * Ignoring case gives k and s one non-ASCII form each, which is no reason. Nor are wide spaces.
   */
  private static boolean hasSomeWideCharacters(CodePointSet set) {
    CodePointSet members = set.contains(Utf8.STRAY) ? set.complement() : set;
    members = members.without(KELVIN_SIGN).without(LONG_S);
    for (int space : WIDE_SPACES) {
      members = members.without(space);
    }
    return members.ranges() > 0 && members.end(members.ranges() - 1) > Utf8.ASCII_LIMIT;
  }

  public boolean isIn(byte[] text, int start, int end) {
    Engines ready = engines();
    return ready.dfa != null ? ready.dfa.isIn(text, start, end) : ready.re2.isIn(text, start, end);
  }

  public SpanFinder spans(boolean isExact, byte[] text, int start, int end) {
    return (isExact ? engines().exact : engines().re2).spans(text, start, end);
  }

  /** Threads that race here build equal engines, and either will do. */
  private Engines engines() {
    Engines ready = engines;
    if (ready == null) {
      ready = new Engines(framed, spareCells);
      engines = ready;
    }
    return ready;
  }

  private static final class Engines {
    final @Nullable Dfa dfa;
    final Re2Search re2;
    final Re2Search exact;

    Engines(Expression framed, int spareCells) {
      Alphabet alphabet = new Alphabet(framed);
      dfa = Dfa.tryToBuild(framed, alphabet, spareCells);
      if (dfa == null && alphabet.hasWordEdges) {
        throw new CombException(
            "a regex with \\< or \\> is too intricate; write \\b in their place, or give -w");
      }
      re2 = new Re2Search(framed, alphabet, false);
      exact = new Re2Search(framed, alphabet, true);
    }
  }

  /** A class of its own, so that only whole-word searches pay for the set. */
  static final class NonWord {
    static final CodePointSet SET = CodePointSet.where(WordCharacters::contains).complement();
  }
}
