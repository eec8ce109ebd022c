package comb.text.regex;

import comb.text.regex.Expression.Kind;
import comb.text.unicode.CodePointSet;
import comb.text.unicode.WordCharacters;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A regex as a graph of numbered steps, by Thompson's construction. */
final class Nfa {
  /** What the assertions need to know about the character on one side of a place. */
  enum Side {
    LINE_FEED,
    WORD,
    /** A word's edges know non-ASCII letters, but RE2's boundaries do not. */
    WIDE_WORD,
    OTHER;

    boolean isInWord() {
      return this == WORD || this == WIDE_WORD;
    }

    static Side of(int codePoint, boolean forEdges) {
      if (codePoint == '\n') {
        return LINE_FEED;
      }
      if (NamedClasses.ASCII_WORD.contains(codePoint)) {
        return WORD;
      }
      return forEdges && WordCharacters.contains(codePoint) ? WIDE_WORD : OTHER;
    }
  }

  /** Takes one of its symbols, or else leads on to its targets if its kind allows. */
  private static final class Step {
    final Kind kind;
    final BitSet symbols;
    final int[] targets;

    Step(Kind kind, BitSet symbols, int... targets) {
      this.kind = kind;
      this.symbols = symbols;
      this.targets = targets;
    }
  }

  static final int ACCEPT = 0;

  private final BitSet noSymbols = new BitSet();
  private final Map<CodePointSet, BitSet> symbolsBySet = new HashMap<>();
  private final List<Step> steps = new ArrayList<>();
  private final Alphabet alphabet;
  private final int start;

  Nfa(Expression expression, Alphabet alphabet) {
    this.alphabet = alphabet;
    start = compile(expression, add(Kind.CHOICE, noSymbols));
  }

  private int add(Kind kind, BitSet symbols, int... targets) {
    steps.add(new Step(kind, symbols, targets));
    return steps.size() - 1;
  }

  /** Adds steps that match the expression and go on to {@code next}, and returns their entry. */
  private int compile(Expression expression, int next) {
    List<Expression> parts = expression.parts;
    switch (expression.kind) {
      case CHARACTER:
        BitSet symbols = symbolsBySet.computeIfAbsent(expression.set, alphabet::symbolsOf);
        return add(Kind.CHARACTER, symbols, next);
      case SEQUENCE:
        int entry = next;
        for (int i = parts.size() - 1; i >= 0; i--) {
          entry = compile(parts.get(i), entry);
        }
        return entry;
      case CHOICE:
        int[] entries = parts.stream().mapToInt(part -> compile(part, next)).toArray();
        return add(Kind.CHOICE, noSymbols, entries);
      case REPEAT:
        return compileRepeat(parts.get(0), expression.min, expression.max, next);
      default:
        return add(expression.kind, noSymbols, next);
    }
  }

  private int compileRepeat(Expression body, int min, int max, int next) {
    int entry = next;
    int required = min;
    if (max == Expression.UNBOUNDED) {
      int loop = add(Kind.CHOICE, noSymbols, next, next);
      int again = compile(body, loop);
      steps.get(loop).targets[0] = again;
      entry = min == 0 ? loop : again;
      required--;
    }
    for (int copy = min; copy < max; copy++) {
      entry = add(Kind.CHOICE, noSymbols, compile(body, entry), next);
    }
    for (int copy = 0; copy < required; copy++) {
      entry = compile(body, entry);
    }
    return entry;
  }

  /** The steps within reach of these or of the start, at a place between two characters. */
  int[] reach(BitSet from, Side before, Side after) {
    BitSet reached = (BitSet) from.clone();
    reached.set(start);
    Deque<Integer> pending = new ArrayDeque<>();
    reached.stream().forEach(pending::push);
    while (!pending.isEmpty()) {
      Step step = steps.get(pending.pop());
      if (leadsOn(step.kind, before, after)) {
        for (int target : step.targets) {
          if (!reached.get(target)) {
            reached.set(target);
            pending.push(target);
          }
        }
      }
    }
    return reached.stream().toArray();
  }

  private static boolean leadsOn(Kind kind, Side before, Side after) {
    switch (kind) {
      case LINE_START:
        return before == Side.LINE_FEED;
      case LINE_END:
        return after == Side.LINE_FEED;
      case WORD_BOUNDARY:
        return (before == Side.WORD) != (after == Side.WORD);
      case NO_WORD_BOUNDARY:
        return (before == Side.WORD) == (after == Side.WORD);
      case WORD_START:
        return !before.isInWord() && after.isInWord();
      case WORD_END:
        return before.isInWord() && !after.isInWord();
      default:
        return kind == Kind.CHOICE;
    }
  }

  /** Where these steps lead by taking a symbol. */
  BitSet take(int[] reached, int symbol) {
    BitSet targets = new BitSet();
    for (int index : reached) {
      Step step = steps.get(index);
      if (step.symbols.get(symbol)) {
        targets.set(step.targets[0]);
      }
    }
    return targets;
  }
}
