package comb.hive.similarity;

import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.script.SimilarityOptions;
import comb.similarity.Criteria;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The last argument of a function that makes lists. See {@link SimilarityOptions}. */
public final class Options {
  private final String function;
  private final boolean needsCounting;
  private final boolean recommends;
  private final Parameter<Map<String, @Nullable String>> fields;
  private final boolean isConstant;
  private @Nullable Map<String, @Nullable String> last;
  private @Nullable Criteria criteria;

  /** With {@code areEvents}, the measure must be one that only counts. */
  public Options(Arguments arguments, boolean areEvents, boolean recommends) {
    this.recommends = recommends;
    function = arguments.function;
    needsCounting = areEvents;
    arguments.restAreOptional();
    fields = arguments.fields("options");
    Map<String, @Nullable String> constant =
        fields.isGiven() ? fields.constant() : Collections.emptyMap();
    isConstant = constant != null;
    if (constant != null) {
      criteria = read(constant);
    }
  }

  /** Hive does not always say that a constant is one, so other values are read from the rows. */
  public Criteria in(Object[] row) {
    if (!isConstant) {
      Map<String, @Nullable String> given = fields.or(row, Collections.emptyMap());
      criteria = given.equals(last) ? criteria : read(given);
      last = given;
    }
    return Objects.requireNonNull(criteria);
  }

  private Criteria read(Map<String, @Nullable String> given) {
    Criteria wanted = SimilarityOptions.criteria(function, given, recommends);
    if (needsCounting && !wanted.onlyCounts()) {
      throw new CombException(
          function
              + ": events have no ratings to blend; give the options named_struct('measure', 'overlap-cosine')");
    }
    return wanted;
  }
}
