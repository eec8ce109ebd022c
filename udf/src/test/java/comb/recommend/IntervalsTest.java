package comb.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The ends of their ranges. The golden cases compare ordinary intervals with SciPy's. */
class IntervalsTest {
  @Test
  void aShareOfNoneOrAllStaysInItsInterval() {
    // Wilson's upper end for none of n is z^2 / (n + z^2).
    double end = 3.841458820694124 / (10 + 3.841458820694124);
    assertThat(ends(Intervals.ofShare(0, 10))).containsExactly(new double[] {0, end}, within(1e-9));
    assertThat(ends(Intervals.ofShare(1, 10)))
        .containsExactly(new double[] {1 - end, 1}, within(1e-9));
  }

  @Test
  void aPerfectCorrelationHasNoSpread() {
    assertThat(Intervals.ofCorrelation(1, 5)).containsExactly(1.0, 1.0);
    assertThat(Intervals.ofCorrelation(-1, 5)).containsExactly(-1.0, -1.0);
  }

  @Test
  void tooFewGiveNone() {
    assertThat(Intervals.ofCorrelation(0.5, 3)).isNull();
    assertThat(Intervals.ofMean(0.5, 1, 0.25)).isNull();
  }

  private static double[] ends(List<Double> interval) {
    return interval.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
