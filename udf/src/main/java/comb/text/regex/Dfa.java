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
    List<Subset> subsets = new ArrayList<>();
    Map<Subset, Integer> states = new HashMap<>();
    IntStream.Builder table = IntStream.builder();
    subsets.add(new Subset(new BitSet(), Side.OTHER));
    for (int row = 0; row < subsets.size(); row++) {
      Subset subset = subsets.get(row);
      Map<Side, int[]> reaches = new EnumMap<>(Side.class);
      for (int symbol = 0; symbol < alphabet.size(); symbol++) {
        Side taken = Side.of(alphabet.firstCharacter(symbol), alphabet.hasWordEdges);
        int[] reached =
            reaches.computeIfAbsent(taken, after -> nfa.reach(subset.steps, subset.before, after));
        Subset target = new Subset(nfa.take(reached, symbol), taken);
        if (target.steps.get(Nfa.ACCEPT)) {
          table.add(MATCHED);
        } else {
          Integer known = states.get(target);
          int state = known != null ? known : subsets.size() * alphabet.size();
          if (known == null) {
            states.put(target, state);
            subsets.add(target);
          }
          table.add(state);
        }
        work += reached.length + target.steps.size() / Long.SIZE;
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

  /** The steps that are alive after a character. */
  private static final class Subset {
    final BitSet steps;
    final Side before;

    Subset(BitSet steps, Side before) {
      this.steps = steps;
      this.before = before;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Subset
          && steps.equals(((Subset) other).steps)
          && before == ((Subset) other).before;
    }

    @Override
    public int hashCode() {
      return 31 * steps.hashCode() + before.hashCode();
    }
  }
}
