package comb.similarity;

import static comb.similarity.PairSums.X;
import static comb.similarity.PairSums.XX;
import static comb.similarity.PairSums.XY;
import static comb.similarity.PairSums.Y;
import static comb.similarity.PairSums.YY;

import java.util.Arrays;

/** The row for ratings of any size and precision, with 128-bit sums in every cell. */
final class WideRow implements Row {
  private final RatingMatrix matrix;
  private final int[] entryColumns;
  private final long[] entryLevels;
  private final Ranking ranking;
  private final PairSums[] cells;
  private final int[] touched;

  WideRow(RatingMatrix matrix, int[] entryColumns, long[] entryLevels, Ranking ranking) {
    this.entryColumns = entryColumns;
    this.entryLevels = entryLevels;
    this.matrix = matrix;
    this.ranking = ranking;
    cells = new PairSums[matrix.columns];
    Arrays.setAll(cells, column -> new PairSums());
    touched = new int[matrix.columns];
  }

  @Override
  public void offerPairsOf(int item) {
    int touchedCount = 0;
    for (int rater = matrix.raterStarts[item]; rater < matrix.raterStarts[item + 1]; rater++) {
      long x = matrix.levels.of(matrix.raterValues[rater]);
      int end = matrix.endEntry(rater);
      for (int entry = matrix.firstEntry(rater); entry < end; entry++) {
        int column = entryColumns[entry];
        if (cells[column].count() == 0) {
          touched[touchedCount++] = column;
        }
        cells[column].add(x, entryLevels[entry]);
      }
    }
    for (int i = 0; i < touchedCount; i++) {
      offer(item, touched[i]);
    }
  }

  private void offer(int item, int column) {
    PairSums sums = cells[column];
    if (sums.count() >= ranking.criteria.minCoRaters
        && ranking.mayEnter(
            item,
            column,
            (double) sums.count(),
            sums.approximate(X),
            sums.approximate(Y),
            sums.approximate(XX),
            sums.approximate(YY),
            sums.approximate(XY))) {
      ranking.offer(item, column, sums);
    }
    sums.clear();
  }
}
