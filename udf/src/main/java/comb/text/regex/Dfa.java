package comb.text.regex;

import comb.text.regex.Nfa.Side;
import comb.text.unicode.Utf8;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.tuple.Pair;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a line holds a regex, with one table load for each character. The table can be
 * exponentially large, as for {@code a.{30}b}, so not every regex has one.
 */
final class Dfa {
  /** Any other state is the offset of its row in the table. */
  private static final int MATCHED = -1;

  private static final int MOST_CELLS = 256 * 1024;
  private static final int WORK_PER_CELL = 64;

  private final Alphabet alphabet;
  private final int[] table;

  private Dfa(Alphabet alphabet, int[] table) {
    this.alphabet = alphabet;
    this.table = table;
  }

  /** Makes a state of each set of steps that can be alive at once, unless that takes too much. */
  static @Nullable Dfa tryToBuild(Expression framed, Alphabet alphabet, int spareCells) {
    Nfa nfa = new Nfa(framed, alphabet);
    int cells = Math.min(spareCells, MOST_CELLS);
    long work = 0;
    // The steps that are alive after a character, and what kind of character that was.
    List<Pair<BitSet, Side>> subsets = new ArrayList<>();
    Map<Pair<BitSet, Side>, Integer> states = new HashMap<>();
    IntStream.Builder table = IntStream.builder();
    subsets.add(Pair.of(new BitSet(), Side.OTHER));
    for (int row = 0; row < subsets.size(); row++) {
      BitSet alive = subsets.get(row).getLeft();
      Side before = subsets.get(row).getRight();
      Map<Side, int[]> reaches = new EnumMap<>(Side.class);
      for (int symbol = 0; symbol < alphabet.size(); symbol++) {
        Side taken = Side.of(alphabet.firstCharacter(symbol), alphabet.hasWordEdges);
        int[] reached = reaches.computeIfAbsent(taken, after -> nfa.reach(alive, before, after));
        BitSet targets = nfa.take(reached, symbol);
        if (targets.get(Nfa.ACCEPT)) {
          table.add(MATCHED);
        } else {
          Pair<BitSet, Side> target = Pair.of(targets, taken);
          int newState = subsets.size() * alphabet.size();
          int state = states.computeIfAbsent(target, unused -> newState);
          if (state == newState) {
            subsets.add(target);
          }
          table.add(state);
        }
        work += reached.length + targets.size() / Long.SIZE;
        if (subsets.size() * alphabet.size() > cells || work > (long) cells * WORK_PER_CELL) {
          return null;
        }
      }
    }
    return new Dfa(alphabet, table.build().toArray());
  }

  /** Reads the line between two line feeds, as a framed regex expects. */
  boolean isIn(byte[] text, int start, int end) {
    int lineFeed = alphabet.symbolOf('\n');
    int state = table[lineFeed];
    for (int at = start; at < end; ) {
      int codePoint = text[at];
      if (codePoint >= 0) {
        at++;
      } else {
        codePoint = Utf8.codePointAt(text, at, end);
        at += Utf8.length(codePoint);
      }
      state = table[state + alphabet.symbolOf(codePoint)];
      if (state == MATCHED) {
        return true;
      }
    }
    return table[state + lineFeed] == MATCHED;
  }
}
