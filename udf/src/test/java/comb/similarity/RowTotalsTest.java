package comb.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowTotalsTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 4, 9, 15, 16, 99, 450, 3000})
  void theHighestRatingsNeverCarryIntoAnotherSum(int range) {
    Lanes lanes = Lanes.fitting(new Levels(new long[] {1, 1 + range}), 1);
    int[] highest = {lanes.entry(0, 1)};
    long[][] cells = new long[lanes.lanes][1];
    RowTotals totals = new RowTotals(lanes, 1);
    for (int raters = 1; raters < 10_000_000; raters += 1 + raters / 3) {
      totals.makeRoom(raters);
      for (int rater = 1; rater <= raters; rater++) {
        for (int lane = 0; lane < lanes.lanes; lane++) {
          lanes.add(cells[lane], lane, range, highest, 0, 1);
        }
        if (rater % lanes.batch == 0 || rater == raters) {
          totals.take(cells, 0, 1);
        }
      }
      long sum = (long) raters * range;
      assertThat(IntStream.range(0, Lanes.SUMS).mapToLong(each -> totals.get(each, 0)).toArray())
          .containsExactly(raters, sum, sum * range, sum, sum * range, sum * range);
      totals.clear(0, 1);
    }
  }
}
