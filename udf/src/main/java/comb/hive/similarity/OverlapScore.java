package comb.hive.similarity;

import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.ScalarFunction;
import comb.similarity.Measure;
import comb.similarity.Scoring;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link Scoring#overlap}. */
@Description(
    name = "overlap_score",
    value =
        "_FUNC_(measure, co_raters, raters, other_raters, shrink) - The score of two items by"
            + " jaccard or overlap-cosine; NULL for blend.")
public final class OverlapScore extends ScalarFunction {
  public OverlapScore() {
    super("double");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Measure measure = Measure.named(String.valueOf(arguments.constantString("measure")));
    Parameter<Long> coRaters = arguments.whole("co_raters");
    Parameter<Long> raters = arguments.whole("raters");
    Parameter<Long> otherRaters = arguments.whole("other_raters");
    Parameter<Double> shrink = arguments.number("shrink");
    return row ->
        measure == Measure.BLEND
            ? null
            : new Scoring(measure, 0, shrink.in(row))
                .overlap(coRaters.in(row), raters.in(row), otherRaters.in(row));
  }
}
