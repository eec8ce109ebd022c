package comb.text.unicode;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** An immutable set of characters, kept as ranges. {@link Utf8#STRAY} can be a member. */
public final class CodePointSet {
  public static final int LIMIT = Utf8.STRAY + 1;
  public static final CodePointSet ALL = new CodePointSet(0, LIMIT);

  /** Start, end, start, end, strictly ascending. An end is exclusive. */
  private final int[] bounds;

  private CodePointSet(int... bounds) {
    this.bounds = bounds;
  }

  public static CodePointSet of(int codePoint) {
    return new CodePointSet(codePoint, codePoint + 1);
  }

  public static CodePointSet of(BitSet members) {
    IntStream.Builder bounds = IntStream.builder();
    for (int start = members.nextSetBit(0); start >= 0; ) {
      int end = members.nextClearBit(start);
      bounds.add(start).add(end);
      start = members.nextSetBit(end);
    }
    return new CodePointSet(bounds.build().toArray());
  }

  /** Tests all of Unicode, which takes some milliseconds. */
  public static CodePointSet where(IntPredicate test) {
    BitSet members = new BitSet();
    IntStream.rangeClosed(0, Character.MAX_CODE_POINT).filter(test).forEach(members::set);
    return of(members);
  }

  public CodePointSet complement() {
    return toggle(0, LIMIT);
  }

  public CodePointSet without(int codePoint) {
    return contains(codePoint) ? toggle(codePoint, codePoint + 1) : this;
  }

  /** Flips a range in or out: each of its bounds is added, or cancels an equal one. */
  private CodePointSet toggle(int start, int end) {
    int[] all = Arrays.copyOf(bounds, bounds.length + 2);
    all[bounds.length] = start;
    all[bounds.length + 1] = end;
    Arrays.sort(all);
    int kept = 0;
    for (int bound : all) {
      if (kept > 0 && all[kept - 1] == bound) {
        kept--;
      } else {
        all[kept++] = bound;
      }
    }
    return new CodePointSet(Arrays.copyOf(all, kept));
  }

  public boolean contains(int codePoint) {
    return floorIndex(bounds, codePoint) % 2 == 0;
  }

  /** The index of the last value that is at most {@code key}, or -1. */
  public static int floorIndex(int[] ascending, int key) {
    int index = Arrays.binarySearch(ascending, key);
    return index >= 0 ? index : -index - 2;
  }

  public void addTo(BitSet members) {
    for (int range = 0; range < ranges(); range++) {
      members.set(start(range), end(range));
    }
  }

  public int ranges() {
    return bounds.length / 2;
  }

  public int start(int range) {
    return bounds[2 * range];
  }

  public int end(int range) {
    return bounds[2 * range + 1];
  }

  public int size() {
    int size = 0;
    for (int range = 0; range < ranges(); range++) {
      size += end(range) - start(range);
    }
    return size;
  }

  public int[] members() {
    return IntStream.range(0, ranges())
        .flatMap(range -> IntStream.range(start(range), end(range)))
        .toArray();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof CodePointSet && Arrays.equals(bounds, ((CodePointSet) other).bounds);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bounds);
  }
}
