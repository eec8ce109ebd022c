package comb.text.regex;

import comb.text.unicode.CodePointSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** A parsed regex. Flags are already applied: an ignored case is a wider set of characters. */
final class Expression {
  /** What an expression does with its parts. The last six test a place and take no character. */
  enum Kind {
    CHARACTER,
    SEQUENCE,
    CHOICE,
    REPEAT,
    LINE_START,
    LINE_END,
    WORD_BOUNDARY,
    NO_WORD_BOUNDARY,
    WORD_START,
    WORD_END
  }

  static final int UNBOUNDED = -1;
  static final Expression EMPTY = of(Kind.SEQUENCE, Collections.emptyList());

  final Kind kind;
  final List<Expression> parts;

  /** Of a character. */
  final CodePointSet set;

  // Of a repeat.
  final int min;
  final int max;
  final boolean lazy;

  // With counted repeats written out: the steps that take a character, and those that take none.
  final long characters;
  final long branches;

  private Expression(
      Kind kind, List<Expression> parts, CodePointSet set, int min, int max, boolean lazy) {
    this.kind = kind;
    this.parts = parts;
    this.set = set;
    this.min = min;
    this.max = max;
    this.lazy = lazy;
    long partCharacters = 0;
    long partBranches = 0;
    for (Expression part : parts) {
      partCharacters += part.characters;
      partBranches += part.branches;
    }
    int copies = max == UNBOUNDED ? Math.max(min, 1) : max;
    characters = kind == Kind.CHARACTER ? 1 : copies * partCharacters;
    branches = copies * partBranches + ownBranches();
  }

  private int ownBranches() {
    switch (kind) {
      case CHARACTER:
        return 0;
      case SEQUENCE:
        return parts.isEmpty() ? 1 : 0;
      case REPEAT:
        return max == UNBOUNDED ? 1 : max - min;
      default:
        return parts.size() + 1;
    }
  }

  static Expression character(CodePointSet set) {
    return new Expression(Kind.CHARACTER, Collections.emptyList(), set, 1, 1, false);
  }

  static Expression assertion(Kind kind) {
    return of(kind, Collections.emptyList());
  }

  /** A sequence or a choice. */
  static Expression of(Kind kind, List<Expression> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : new Expression(kind, parts, CodePointSet.ALL, 1, 1, false);
  }

  boolean has(Predicate<Expression> test) {
    return test.test(this) || parts.stream().anyMatch(part -> part.has(test));
  }

  boolean isWordEdge() {
    return kind == Kind.WORD_START || kind == Kind.WORD_END;
  }

  Expression repeated(int least, int most, boolean lazily) {
    List<Expression> body = Collections.singletonList(this);
    return most == 0
        ? EMPTY
        : new Expression(Kind.REPEAT, body, CodePointSet.ALL, least, most, lazily);
  }
}
