package comb.text.regex;

import comb.common.CombException;
import comb.text.regex.Expression.Kind;
import comb.text.unicode.CodePointSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses RE2 syntax, within the limits. RE2/J keeps its own tree private, and the tree is needed to
 * measure a regex before it is compiled and to work out which lines it cannot match.
 */
final class RegexParser {
  /** Both as typed and with its counted repeats written out. */
  private static final int LONGEST = 20_000;

  /** Steps that take no character. RE2/J recurses through them, on the stack. */
  private static final int MOST_BRANCHES = 3_000;

  private static final int DEEPEST = 100;

  /** RE2's own limit for the counts in {@code x{n,m}}. */
  private static final int MOST_REPEATS = 1_000;

  private static final Pattern REPEAT =
      Pattern.compile("(?:([*+?])|\\{(0|[1-9]\\d*|(?=,))(,(0|[1-9]\\d*)?)?})(\\?)?");
  private static final Pattern GROUP_NAME = Pattern.compile("\\?P?<(\\w+)>");
  private static final Pattern FLAGS = Pattern.compile("\\?([imsU]*)(?:-([imsU]+))?([:)])");
  private static final Pattern LOOKAROUND = Pattern.compile("\\?<?[=!]");

  /** So many ranges of a class take about the memory of one step. */
  private static final int RANGES_PER_STEP = 8;

  private final String text;
  private final RegexSource source;
  private final CharacterParser characters;
  private final Set<String> groupNames = new HashSet<>();
  private boolean ignoreCase;
  private boolean swapGreed;
  private long classSize;

  RegexParser(String text, boolean ignoreCase) {
    this.text = text;
    this.ignoreCase = ignoreCase;
    source = new RegexSource(text);
    characters = new CharacterParser(source);
  }

  Expression parse() {
    check(text.codePointCount(0, text.length()), LONGEST, "characters");
    Expression expression = choice(0);
    if (source.hasMore()) {
      throw source.error("a ) closes nothing; write \\) to match one");
    }
    return expression;
  }

  /** What the parsed expression counts against the limit for all regexes together. */
  long sizeOf(Expression expression) {
    return expression.characters + expression.branches + classSize;
  }

  private Expression choice(int depth) {
    check(depth, DEEPEST, "levels of nested groups");
    List<Expression> options = new ArrayList<>();
    do {
      options.add(sequence(depth));
    } while (source.takes("|"));
    return checked(Expression.of(Kind.CHOICE, options));
  }

  private Expression sequence(int depth) {
    List<Expression> parts = new ArrayList<>();
    boolean repeatable = false;
    while (source.hasMore() && !source.sees("|") && !source.sees(")")) {
      Matcher repeat = source.take(REPEAT);
      int count = parts.size();
      if (repeat == null) {
        addAtoms(parts, depth);
        repeatable |= parts.size() > count;
      } else if (repeatable) {
        parts.set(count - 1, checked(repeated(parts.get(count - 1), repeat)));
        repeatable = false;
      } else {
        String problem = count == 0 ? " has nothing to repeat" : " follows another repeat";
        throw source.error(CombException.quote(repeat.group()) + problem);
      }
    }
    return Expression.of(Kind.SEQUENCE, parts);
  }

  /** Adds one, but any number for quoted text and none for flags. */
  private void addAtoms(List<Expression> parts, int depth) {
    if (source.takes("(")) {
      addGroup(parts, depth);
    } else if (source.takes("^") || source.takes("\\A")) {
      parts.add(Expression.assertion(Kind.LINE_START));
    } else if (source.takes("$") || source.takes("\\z")) {
      parts.add(Expression.assertion(Kind.LINE_END));
    } else if (source.takes("\\b")) {
      parts.add(Expression.assertion(Kind.WORD_BOUNDARY));
    } else if (source.takes("\\B")) {
      parts.add(Expression.assertion(Kind.NO_WORD_BOUNDARY));
    } else if (source.takes("\\<")) {
      parts.add(Expression.assertion(Kind.WORD_START));
    } else if (source.takes("\\>")) {
      parts.add(Expression.assertion(Kind.WORD_END));
    } else if (source.takes("\\Q")) {
      while (source.hasMore() && !source.takes("\\E")) {
        CodePointSet quoted = CodePointSet.of(source.takeCodePoint());
        parts.add(character(CharacterParser.finish(quoted, ignoreCase, false)));
      }
    } else {
      parts.add(character(characters.parse(ignoreCase)));
    }
  }

  private Expression character(CodePointSet set) {
    classSize += set.ranges() / RANGES_PER_STEP;
    return Expression.character(set.without('\n'));
  }

  private void addGroup(List<Expression> parts, int depth) {
    boolean outerIgnoreCase = ignoreCase;
    boolean outerSwapGreed = swapGreed;
    Matcher flags = source.take(FLAGS);
    if (flags != null) {
      // The flags m and s concern line feeds, which no line holds.
      ignoreCase = flag(flags, "i", ignoreCase);
      swapGreed = flag(flags, "U", swapGreed);
      if (flags.group(3).equals(")")) {
        return;
      }
    } else if (source.sees("?")) {
      groupName();
    }
    parts.add(choice(depth + 1));
    if (!source.takes(")")) {
      throw source.error("missing closing )");
    }
    ignoreCase = outerIgnoreCase;
    swapGreed = outerSwapGreed;
  }

  private static boolean flag(Matcher flags, String letter, boolean before) {
    boolean cleared = flags.group(2) != null && flags.group(2).contains(letter);
    return !cleared && (before || flags.group(1).contains(letter));
  }

  private void groupName() {
    if (source.take(LOOKAROUND) != null) {
      throw source.error("RE2 syntax has no lookahead or lookbehind");
    }
    Matcher name = source.take(GROUP_NAME);
    if (name == null) {
      throw source.error("(? must open flags, as in (?i), or a group, as in (?:x) or (?P<name>x)");
    }
    if (!groupNames.add(name.group(1))) {
      throw source.error("two groups are named " + CombException.quote(name.group(1)));
    }
  }

  private Expression repeated(Expression body, Matcher repeat) {
    boolean lazy = (repeat.group(5) != null) != swapGreed;
    String operator = repeat.group(1);
    if (operator != null) {
      int max = operator.equals("?") ? 1 : Expression.UNBOUNDED;
      return body.repeated(operator.equals("+") ? 1 : 0, max, lazy);
    }
    // RE2 would take {,4} for text.
    int min = repeat.group(2).isEmpty() ? 0 : count(repeat.group(2));
    if (repeat.group(4) == null) {
      return body.repeated(min, repeat.group(3) == null ? min : Expression.UNBOUNDED, lazy);
    }
    int max = count(repeat.group(4));
    if (max < min) {
      throw source.error("the counts in " + repeat.group() + " run backwards");
    }
    return body.repeated(min, max, lazy);
  }

  private int count(String digits) {
    // Any number of digits fits a double.
    check((long) Double.parseDouble(digits), MOST_REPEATS, "repeats in one count");
    return Integer.parseInt(digits);
  }

  private Expression checked(Expression expression) {
    check(expression.characters, LONGEST, "characters, with its repeats written out");
    check(expression.branches, MOST_BRANCHES, "alternatives, optional parts and anchors");
    return expression;
  }

  private void check(long amount, int limit, String unit) {
    if (amount > limit) {
      throw source.error(
          String.format(Locale.ROOT, "it has over %,d %s; simplify it", limit, unit));
    }
  }
}
