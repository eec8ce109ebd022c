package comb.hive.recommend;

import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.ScalarFunction;
import comb.recommend.Intervals;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link Intervals}. */
@Description(
    name = "interval_of",
    value =
        "_FUNC_(kind, estimate, size[, mean_of_squares]) - The 95% confidence interval (low, high) of"
            + " a 'share', a 'correlation', or a 'mean' of values from 0 to 1. NULL if the sample is too small.")
public final class IntervalOf extends ScalarFunction {
  public IntervalOf() {
    super("struct<low:double,high:double>");
  }

  @Override
  protected Body bind(Arguments arguments) {
    String kind = String.valueOf(arguments.constantString("kind"));
    Parameter<Double> estimate = arguments.number("estimate");
    Parameter<Long> size = arguments.whole("size");
    Body body;
    if (kind.equals("share")) {
      body = row -> Intervals.ofShare(estimate.in(row), size.in(row));
    } else if (kind.equals("correlation")) {
      body = row -> Intervals.ofCorrelation(estimate.in(row), size.in(row));
    } else if (kind.equals("mean")) {
      Parameter<Double> squares = arguments.number("mean_of_squares");
      body = row -> Intervals.ofMean(estimate.in(row), size.in(row), squares.in(row));
    } else {
      throw new CombException(
          "interval_of: the kind must be share, correlation or mean, got " + kind);
    }
    return row -> estimate.orNull(row) == null ? null : body.evaluate(row);
  }
}
