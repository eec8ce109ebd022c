package comb.text.pattern;

import comb.text.pattern.PatternSet.Matches;
import java.util.Arrays;

/** Turns the keys that the automaton finds into matching lines. Reusable, by one thread at once. */
final class LineScanner {
  private final SearchPlan plan;
  private final LiteralAutomaton automaton;
  private final BlockWalker walker;

  // The serial number of the last line that held each key and pattern. It runs on from scan to
  // scan, so nothing is ever cleared.
  private final long[] keySeen;
  private final long[] patternSeen;
  private long serial;

  /**
   * The patterns that the current line may hold: those without keys, then those with a key seen.
   */
  private final int[] candidates;

  private int candidateCount;

  LineScanner(SearchPlan plan) {
    this.plan = plan;
    automaton = plan.automaton;
    walker = new BlockWalker(automaton);
    keySeen = new long[plan.keyOwners.length];
    patternSeen = new long[plan.patterns()];
    candidates = Arrays.copyOf(plan.keyless, plan.patterns());
  }

  int scan(byte[] text, int from, int to, Matches matches) {
    int[] states = walker.states;
    int state = automaton.start;
    int lines = 0;
    int lineStart = from;
    startLine();
    for (int block = from; block < to; ) {
      int length = walker.walk(state, text, block, to);
      for (int i = nextEnd(states, 0, length); i < length; i = nextEnd(states, i + 1, length)) {
        int at = block + i;
        if (text[at] == '\n') {
          int lineEnd = at > lineStart && text[at - 1] == '\r' ? at - 1 : at;
          report(text, lines++, lineStart, lineEnd, matches);
          lineStart = at + 1;
          startLine();
        } else if (automaton.accepts(text, at + 1, to)) {
          noteKeys(states[i]);
        }
      }
      state = states[length - 1];
      block += length;
    }
    if (lineStart < to) {
      report(text, lines++, lineStart, to, matches);
    }
    return lines;
  }

  private static int nextEnd(int[] states, int start, int length) {
    for (int i = start; i < length; i++) {
      if (LiteralAutomaton.endsKeyOrLine(states[i])) {
        return i;
      }
    }
    return length;
  }

  private void startLine() {
    serial++;
    candidateCount = plan.keyless.length;
  }

  /** Stops at a key already seen, since all after it were too. That keeps nested keys linear. */
  private void noteKeys(int state) {
    int key = automaton.firstKey(state);
    for (; key != Trie.NONE && keySeen[key] != serial; key = automaton.nextKey(key)) {
      keySeen[key] = serial;
      int pattern = plan.keyOwners[key];
      if (patternSeen[pattern] != serial) {
        patternSeen[pattern] = serial;
        candidates[candidateCount++] = pattern;
      }
    }
  }

  private void report(byte[] text, int line, int start, int end, Matches matches) {
    for (int i = 0; i < candidateCount; i++) {
      if (plan.confirms(candidates[i], text, start, end)) {
        matches.found(candidates[i], line, start, end);
      }
    }
  }
}
