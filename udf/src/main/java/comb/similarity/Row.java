package comb.similarity;

import java.util.Arrays;
import java.util.function.Supplier;

/**
 * One reused row of sums. For an item it walks the item's raters, then each rater's other items,
 * adding into their cells; so work follows the co-ratings, and memory the width of a tile.
 */
interface Row {
  /** Finding a touched cell costs about as much as sweeping this many in order. */
  int SWEEP_ADVANTAGE = 4;

  /** Offers the ranking each pair of this item with a column that shares enough raters. */
  void offerPairsOf(int item);

  /** Makes a row for each thread. Both kinds for the blend give the same sums. */
  static Supplier<Row> fastestFor(RatingMatrix matrix, Ranking ranking) {
    if (ranking.criteria.onlyCounts()) {
      Entries columns = new Entries(matrix, matrix.entries((item, rater) -> item), true);
      return () -> new CountRow(matrix, columns, ranking);
    }
    Lanes lanes = Lanes.fitting(matrix.levels, matrix.columns);
    if (lanes == null) {
      int[] columns = matrix.entries((item, rater) -> item);
      int[] values = matrix.entries((item, rater) -> matrix.raterValues[rater]);
      long[] entryLevels = Arrays.stream(values).mapToLong(matrix.levels::of).toArray();
      return () -> new WideRow(matrix, columns, entryLevels, ranking);
    }
    int[] all = matrix.entries((item, rater) -> lanes.entry(item, matrix.raterValues[rater]));
    Entries entries = new Entries(matrix, all, lanes.hasTable());
    return () -> new PackedRow(matrix, lanes, entries, ranking);
  }
}
