package comb.similarity;

/** The row for the measures that only count co-raters. */
final class CountRow implements Row {
  private static final int BATCH = 64;

  private final RatingMatrix matrix;
  private final Entries entries;
  private final Ranking ranking;
  private final int[] cells;

  /** Never read; see {@link Entries#prefetch}. */
  int prefetched;

  CountRow(RatingMatrix matrix, Entries entries, Ranking ranking) {
    this.matrix = matrix;
    this.entries = entries;
    this.ranking = ranking;
    cells = new int[matrix.roundedWidth()];
  }

  @Override
  public void offerPairsOf(int item) {
    long added = 0;
    for (int from = matrix.raterStarts[item]; from < matrix.raterStarts[item + 1]; from += BATCH) {
      int to = Math.min(from + BATCH, matrix.raterStarts[item + 1]);
      prefetched += entries.prefetch(from, to);
      for (int rater = from; rater < to; rater++) {
        added += add(rater);
      }
    }
    if (added * SWEEP_ADVANTAGE >= matrix.width(item)) {
      for (int column = 0; column < matrix.width(item); column++) {
        offer(item, column);
      }
      return;
    }
    for (int rater = matrix.raterStarts[item]; rater < matrix.raterStarts[item + 1]; rater++) {
      for (int entry = matrix.firstEntry(rater); entry < matrix.endEntry(rater); entry++) {
        offer(item, entries.all[entry]);
      }
    }
  }

  private int add(int rater) {
    int first = matrix.firstEntry(rater);
    int end = matrix.endEntry(rater);
    int middle = entries.narrowEnd(rater);
    for (int i = addFours(cells, entries.narrow, first, middle); i < end; i++) {
      cells[i < middle ? entries.narrow[i] : entries.all[i]]++;
    }
    return end - first;
  }

  /**
   * One user's items all differ, so four cells are read before any is written. Gives how far it
   * got.
   */
  private static int addFours(int[] counts, char[] entries, int from, int to) {
    int mask = counts.length - 1;
    int i = from;
    for (; i < to - 3; i += 4) {
      int first = entries[i] & mask;
      int second = entries[i + 1] & mask;
      int third = entries[i + 2] & mask;
      int fourth = entries[i + 3] & mask;
      int firstCount = counts[first];
      int secondCount = counts[second];
      int thirdCount = counts[third];
      int fourthCount = counts[fourth];
      counts[first] = firstCount + 1;
      counts[second] = secondCount + 1;
      counts[third] = thirdCount + 1;
      counts[fourth] = fourthCount + 1;
    }
    return i;
  }

  private void offer(int item, int column) {
    if (cells[column] >= ranking.criteria.minCoRaters) {
      ranking.offer(item, column, cells[column], matrix.raters(item), matrix.raters(column));
    }
    cells[column] = 0;
  }
}
