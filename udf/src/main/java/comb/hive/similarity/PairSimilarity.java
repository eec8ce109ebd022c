package comb.hive.similarity;

import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.similarity.ScoredPair;
import comb.similarity.Scoring;
import comb.similarity.Similarity;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.jspecify.annotations.Nullable;

/** The row-level form of what {@link TileNeighbours} computes in blocks. */
@Description(
    name = "pair_similarity",
    value =
        "_FUNC_(x, y[, weight, shrink]) - Aggregates two items' ratings, a row for each user, to a"
            + " struct of score, correlation, cosine and co_raters. weight (0.5) is the correlation's"
            + " share of the score, which is multiplied by n / (n + shrink). Rows with a NULL are"
            + " skipped; with no others the result is NULL.",
    extended =
        "> SELECT _FUNC_(x, y) FROM (SELECT stack(2, 3, 4, 4, 3) AS (x, y)) ratings;\n"
            + "{\"score\":-0.020000000000000018,\"correlation\":-1.0,\"cosine\":0.96,\"co_raters\":2}")
public final class PairSimilarity extends AggregateFunction<ScoredPair> {
  public PairSimilarity() {
    super(
        "struct<score:double,correlation:double,cosine:double,co_raters:bigint>", ScoredPair::new);
  }

  @Override
  protected BiConsumer<ScoredPair, Object[]> bind(Arguments arguments) {
    Parameter<Long> x = arguments.millionths("x");
    Parameter<Long> y = arguments.millionths("y");
    arguments.restAreOptional();
    Parameter<Double> weight = arguments.number("weight");
    Parameter<Double> shrink = arguments.number("shrink");
    return (pair, row) -> {
      Long first = x.orNull(row);
      Long second = y.orNull(row);
      if (first != null && second != null) {
        pair.add(first, second, new Scoring(weight.or(row, 0.5), shrink.or(row, 0.0)));
      }
    };
  }

  @Override
  protected @Nullable Object result(ScoredPair pair) {
    Similarity similarity = pair.similarity();
    return similarity == null
        ? null
        : Arrays.asList(
            similarity.score, similarity.correlation, similarity.cosine, similarity.coRaters);
  }
}
