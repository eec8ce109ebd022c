package comb.similarity;

/** The row for ratings with few levels, whose sums share {@link Lanes}. */
final class PackedRow implements Row {
  private final RatingMatrix matrix;
  private final Lanes lanes;
  private final Entries entries;
  private final Ranking ranking;
  private final long[][] cells;
  private final RowTotals totals;
  private final int[] touched;
  private int touchedCount;

  /** Never read; see {@link Entries#prefetch}. */
  int prefetched;

  PackedRow(RatingMatrix matrix, Lanes lanes, Entries entries, Ranking ranking) {
    this.matrix = matrix;
    this.lanes = lanes;
    this.entries = entries;
    this.ranking = ranking;
    cells = new long[lanes.lanes][matrix.roundedWidth()];
    totals = new RowTotals(lanes, matrix.columns);
    touched = new int[matrix.columns];
  }

  @Override
  public void offerPairsOf(int item) {
    int width = matrix.width(item);
    int end = matrix.raterStarts[item + 1];
    boolean swept = false;
    touchedCount = 0;
    totals.makeRoom(matrix.raters(item));
    for (int from = matrix.raterStarts[item]; from < end; from += lanes.batch) {
      int to = Math.min(end, from + lanes.batch);
      // Sweeping every row of a large, rarely rated catalogue would cost items squared.
      if (addRaters(from, to) * SWEEP_ADVANTAGE >= width) {
        swept = true;
        totals.take(cells, 0, width);
      } else {
        moveTouchedToTotals(from, to);
      }
    }
    if (swept) {
      offer(item, 0, width);
    } else {
      for (int i = 0; i < touchedCount; i++) {
        offer(item, touched[i], touched[i] + 1);
      }
    }
  }

  /** Gives the number of co-ratings added. */
  private long addRaters(int from, int to) {
    long added = 0;
    prefetched += entries.prefetch(from, to);
    for (int rater = from; rater < to; rater++) {
      int own = lanes.entry(0, matrix.raterValues[rater]);
      int first = matrix.firstEntry(rater);
      int end = matrix.endEntry(rater);
      int middle = entries.narrowEnd(rater);
      for (int lane = 0; lane < cells.length; lane++) {
        if (first < middle) {
          lanes.lookUp(cells[lane], lane, own, entries.narrow, first, middle);
        }
        if (middle < end) {
          lanes.add(cells[lane], lane, own, entries.all, middle, end);
        }
      }
      added += end - first;
    }
    return added;
  }

  private void moveTouchedToTotals(int from, int to) {
    for (int rater = from; rater < to; rater++) {
      int end = matrix.endEntry(rater);
      for (int entry = matrix.firstEntry(rater); entry < end; entry++) {
        int column = lanes.itemOf(entries.all[entry]);
        // The first lane holds the count, so it is never 0 in a touched cell.
        if (cells[0][column] != 0) {
          if (totals.get(Lanes.COUNT, column) == 0) {
            touched[touchedCount++] = column;
          }
          totals.take(cells, column, column + 1);
        }
      }
    }
  }

  private void offer(int item, int from, int to) {
    int fewest = ranking.criteria.minCoRaters;
    for (int column = to - 1; column >= from; column--) {
      long count = totals.get(Lanes.COUNT, column);
      if (count >= fewest) {
        offerPair(item, column, count);
      }
    }
    totals.clear(from, to);
  }

  private void offerPair(int item, int column, long count) {
    // The lanes count from the lowest level, but the cosine needs levels that count from zero.
    long lowest = lanes.lowestLevel;
    long shiftedX = totals.get(Lanes.X, column);
    long shiftedY = totals.get(Lanes.Y, column);
    long x = shiftedX + count * lowest;
    long y = shiftedY + count * lowest;
    long xx = totals.get(Lanes.XX, column) + lowest * (shiftedX + x);
    long yy = totals.get(Lanes.YY, column) + lowest * (shiftedY + y);
    long xy = totals.get(Lanes.XY, column) + lowest * (shiftedX + y);
    if (ranking.mayEnter(
        item,
        column,
        (double) count,
        (double) x,
        (double) y,
        (double) xx,
        (double) yy,
        (double) xy)) {
      ranking.offer(item, column, new PairSums(count, x, y, xx, yy, xy));
    }
  }
}
