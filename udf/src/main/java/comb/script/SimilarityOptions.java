package comb.script;

import comb.common.CombException;
import comb.script.Domain.Kind;
import comb.similarity.Criteria;
import comb.similarity.Measure;
import comb.similarity.Scoring;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The options of the functions that make lists. Their defaults are those of {@code similar}. */
public final class SimilarityOptions {
  private static final List<String> NAMES =
      Arrays.asList("measure", "top", "min_score", "min_co_raters", "weight", "shrink");

  private final String function;
  private final Map<String, @Nullable String> given;

  private SimilarityOptions(String function, Map<String, @Nullable String> given) {
    this.function = function;
    this.given = given;
  }

  public static Criteria criteria(String function, Map<String, @Nullable String> given) {
    for (String name : given.keySet()) {
      if (!NAMES.contains(name)) {
        throw new CombException(
            "%s: the option %s is not one of %s",
            function, CombException.quote(name), String.join(", ", NAMES));
      }
    }
    return new SimilarityOptions(function, given).criteria();
  }

  private Criteria criteria() {
    String[] measures = Arrays.stream(Measure.values()).map(Measure::label).toArray(String[]::new);
    Measure measure = Measure.named((String) value("measure", "blend", Kind.TEXT, measures));
    boolean learns = measure == Measure.LEARNED;
    double lowest = learns ? Double.NEGATIVE_INFINITY : measure == Measure.BLEND ? 0.4 : 0;
    return new Criteria(
        new Scoring(
            measure,
            (Double) value("weight", 0.5, Kind.NUMBER, "0", "1"),
            (Double) value("shrink", learns ? 50.0 : 0.0, Kind.NUMBER, "0")),
        (Integer) value("top", learns ? 500 : 15, Kind.WHOLE, "1"),
        (Double) value("min_score", lowest, Kind.NUMBER),
        (Integer) value("min_co_raters", learns ? 1 : 8, Kind.WHOLE, "1"));
  }

  private Object value(String name, Object fallback, Kind kind, String... limits) {
    String text = given.get(name);
    return text == null
        ? fallback
        : new Domain(kind, limits).parse(text, function + ": the option " + name);
  }
}
