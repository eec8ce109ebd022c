package comb.recommend;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.WilsonScoreInterval;
import org.apache.commons.math3.util.FastMath;
import org.jspecify.annotations.Nullable;

/** 95% confidence intervals, each as its two ends; null where the sample is too small for one. */
public final class Intervals {
  private static final double LEVEL = 0.95;
  private static final double UPPER_QUANTILE = (1 + LEVEL) / 2;

  private Intervals() {}

  /** Wilson's. */
  public static @Nullable List<Double> ofShare(double share, long size) {
    if (size < 1) {
      return null;
    }
    ConfidenceInterval interval =
        new WilsonScoreInterval()
            .createInterval(Math.toIntExact(size), (int) Math.round(share * size), LEVEL);
    // Rounding must not leave a share of 0 or 1 outside its own interval.
    return Arrays.asList(
        Math.max(0, Math.min(share, interval.getLowerBound())),
        Math.min(1, Math.max(share, interval.getUpperBound())));
  }

  /** Student's, for values from 0 to 1. */
  public static @Nullable List<Double> ofMean(double mean, long size, double meanOfSquares) {
    if (size < 2) {
      return null;
    }
    double error = Math.sqrt(Math.max(0, meanOfSquares - mean * mean) / (size - 1));
    double margin =
        error * new TDistribution(null, size - 1.0).inverseCumulativeProbability(UPPER_QUANTILE);
    return Arrays.asList(Math.max(0, mean - margin), Math.min(1, mean + margin));
  }

  /** By Fisher's transformation. */
  public static @Nullable List<Double> ofCorrelation(double correlation, long size) {
    if (size < 4) {
      return null;
    }
    double margin =
        new NormalDistribution(null, 0, 1).inverseCumulativeProbability(UPPER_QUANTILE)
            / Math.sqrt(size - 3.0);
    double centre = FastMath.atanh(correlation);
    return Arrays.asList(FastMath.tanh(centre - margin), FastMath.tanh(centre + margin));
  }
}
