package comb.text.regex;

import comb.text.unicode.CodePointSet;
import comb.text.unicode.Utf8;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Groups the characters that one regex cannot tell apart, such as all digits for {@code \d+}. Each
 * group is a symbol, and symbols are numbered in the order of their first characters.
 */
final class Alphabet {
  final boolean hasWordEdges;

  /** Where each stretch of characters starts that no set cuts in two. */
  private final int[] stretchStarts;

  private final char[] stretchSymbols;
  private final char[] asciiSymbols = new char[Utf8.ASCII_LIMIT];
  private final int[] firstCharacters;

  Alphabet(Expression expression) {
    Set<CodePointSet> sets = new HashSet<>();
    // What the assertions look at.
    sets.add(CodePointSet.of('\n'));
    sets.add(NamedClasses.ASCII_WORD);
    hasWordEdges = expression.has(Expression::isWordEdge);
    if (hasWordEdges) {
      sets.add(Regex.NonWord.SET);
    }
    collect(expression, sets);
    BitSet starts = new BitSet();
    starts.set(0);
    for (CodePointSet set : sets) {
      for (int range = 0; range < set.ranges(); range++) {
        starts.set(set.start(range));
        starts.set(set.end(range));
      }
    }
    starts.clear(CodePointSet.LIMIT);
    stretchStarts = starts.stream().toArray();

    int[] groups = groupStretches(sets);
    stretchSymbols = new char[groups.length];
    Map<Integer, Character> symbols = new HashMap<>();
    IntStream.Builder firsts = IntStream.builder();
    for (int stretch = 0; stretch < groups.length; stretch++) {
      if (symbols.putIfAbsent(groups[stretch], (char) symbols.size()) == null) {
        firsts.add(stretchStarts[stretch]);
      }
      stretchSymbols[stretch] = symbols.get(groups[stretch]);
    }
    firstCharacters = firsts.build().toArray();
    for (int ascii = 0; ascii < asciiSymbols.length; ascii++) {
      asciiSymbols[ascii] = stretchSymbols[stretchOf(ascii)];
    }
  }

  private static void collect(Expression expression, Set<CodePointSet> sets) {
    sets.add(expression.set);
    expression.parts.forEach(part -> collect(part, sets));
  }

  /** Each set in turn moves its members out of their groups into new ones. */
  private int[] groupStretches(Set<CodePointSet> sets) {
    int[] groups = new int[stretchStarts.length];
    int[] newest = {0};
    for (CodePointSet set : sets) {
      // A set cuts as its complement does, and the smaller of the two is less work.
      CodePointSet cut = set.contains(Utf8.STRAY) ? set.complement() : set;
      Map<Integer, Integer> moved = new HashMap<>();
      for (int range = 0; range < cut.ranges(); range++) {
        int last = stretchOf(cut.end(range) - 1);
        for (int stretch = stretchOf(cut.start(range)); stretch <= last; stretch++) {
          groups[stretch] = moved.computeIfAbsent(groups[stretch], unused -> ++newest[0]);
        }
      }
    }
    return groups;
  }

  private int stretchOf(int codePoint) {
    return CodePointSet.floorIndex(stretchStarts, codePoint);
  }

  int size() {
    return firstCharacters.length;
  }

  int symbolOf(int codePoint) {
    return codePoint < Utf8.ASCII_LIMIT
        ? asciiSymbols[codePoint]
        : stretchSymbols[stretchOf(codePoint)];
  }

  int firstCharacter(int symbol) {
    return firstCharacters[symbol];
  }

  /** The symbols that make up one of the regex's sets. */
  BitSet symbolsOf(CodePointSet set) {
    BitSet symbols = new BitSet();
    for (int range = 0; range < set.ranges(); range++) {
      symbols.set(symbolsBefore(set.start(range)), symbolsBefore(set.end(range)));
    }
    return symbols;
  }

  private int symbolsBefore(int codePoint) {
    return CodePointSet.floorIndex(firstCharacters, codePoint - 1) + 1;
  }
}
