package comb.similarity;

import java.util.function.Supplier;

/**
 * One reused row of sums. For an item it walks the item's raters, then each rater's other items,
 * adding into their cells; so work follows the co-ratings, and memory the width of a tile.
 */
interface Row {
  /** Offers the ranking each pair of this item with a column that shares enough raters. */
  void offerPairsOf(int item);

  /** Makes a row for each thread. Every kind gives the same sums. */
  static Supplier<Row> fastestFor(RatingMatrix matrix, Ranking ranking) {
    Levels levels = new Levels(matrix.entryValues);
    Lanes lanes = Lanes.fitting(levels, matrix.ids.length);
    if (lanes == null) {
      return () -> new WideRow(matrix, levels, ranking);
    }
    int[] entries = lanes.entries(matrix.entryItems, matrix.entryValues);
    return () -> new PackedRow(matrix, lanes, entries, ranking);
  }
}
