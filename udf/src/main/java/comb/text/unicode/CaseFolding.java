package comb.text.unicode;

import static java.util.stream.Collectors.groupingBy;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Unicode's simple case folding, the one meaning of "ignore case" for every kind of pattern. */
public final class CaseFolding {
  /** No character past the first two planes has a case. */
  private static final int CASED_LIMIT = 0x20000;

  private static final int DOTTED_CAPITAL_I = 0x130;
  private static final int DOTLESS_SMALL_I = 0x131;

  /** For each folded character, the others that fold to it. */
  private static final Map<Integer, List<Integer>> VARIANTS =
      IntStream.range(0, CASED_LIMIT)
          .filter(codePoint -> fold(codePoint) != codePoint)
          .boxed()
          .collect(groupingBy(CaseFolding::fold));

  private static final int[] CASED =
      Stream.concat(VARIANTS.keySet().stream(), VARIANTS.values().stream().flatMap(List::stream))
          .mapToInt(Integer::intValue)
          .toArray();

  private CaseFolding() {}

  /** The character that stands for all cases of this one. */
  public static int fold(int codePoint) {
    // These two pair with I and i in Turkic languages alone.
    if (codePoint == DOTTED_CAPITAL_I || codePoint == DOTLESS_SMALL_I) {
      return codePoint;
    }
    return Character.toLowerCase(Character.toUpperCase(codePoint));
  }

  /** The set with every case of each of its members. */
  public static CodePointSet widen(CodePointSet set) {
    BitSet members = new BitSet();
    set.addTo(members);
    for (int member : set.size() < CASED.length ? set.members() : CASED) {
      if (set.contains(member)) {
        members.set(fold(member));
        VARIANTS.getOrDefault(fold(member), Collections.emptyList()).forEach(members::set);
      }
    }
    return CodePointSet.of(members);
  }
}
