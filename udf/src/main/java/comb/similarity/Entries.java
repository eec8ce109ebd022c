package comb.similarity;

/**
 * A {@link RatingMatrix}'s index by user. Scoring mostly waits for it to come from memory, so the
 * entries that fit 16 bits have a copy of that size. They are those of the most rated items, and so
 * come first for each user.
 */
final class Entries {
  private static final int CACHE_LINE_BYTES = 64;

  /** Enough for nearly every user, and few enough to stay in the cache until they are used. */
  private static final int MOST_PREFETCHED = 2048;

  final int[] all;

  /** At the same places as in {@link #all}. */
  final char[] narrow;

  private final RatingMatrix matrix;
  private final int[] narrowEnds;

  /** Without {@code hasNarrow}, no entry counts as narrow. */
  Entries(RatingMatrix matrix, int[] all, boolean hasNarrow) {
    this.matrix = matrix;
    this.all = all;
    narrow = new char[hasNarrow ? all.length : 0];
    narrowEnds = matrix.userStarts.clone();
    for (int user = 0; hasNarrow && user < narrowEnds.length - 1; user++) {
      narrowEnds[user] = copyNarrow(matrix.userStarts[user], matrix.userStarts[user + 1]);
    }
  }

  private int copyNarrow(int from, int to) {
    int at = from;
    for (; at < to && all[at] >>> Character.SIZE == 0; at++) {
      narrow[at] = (char) all[at];
    }
    return at;
  }

  /** Where a rater's entries stop being narrow. */
  int narrowEnd(int rater) {
    return Math.min(matrix.endEntry(rater), narrowEnds[matrix.raterUsers[rater]]);
  }

  /**
   * Touches the entries of some raters, so that their cache misses overlap. The caller must store
   * the sum, or the compiler drops the loads.
   */
  int prefetch(int fromRater, int toRater) {
    int sum = 0;
    for (int rater = fromRater; rater < toRater; rater++) {
      int first = matrix.firstEntry(rater);
      int end = Math.min(matrix.endEntry(rater), first + MOST_PREFETCHED);
      int middle = Math.min(end, narrowEnd(rater));
      for (int at = first; at < middle; at += CACHE_LINE_BYTES / Character.BYTES) {
        sum += narrow[at];
      }
      for (int at = middle; at < end; at += CACHE_LINE_BYTES / Integer.BYTES) {
        sum += all[at];
      }
    }
    return sum;
  }
}
