package comb.script;

import comb.common.CombException;
import comb.script.Domain.Kind;
import comb.similarity.Criteria;
import comb.similarity.Measure;
import comb.similarity.Scoring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The options of the functions that make lists. Their defaults are those of {@code similar}, or of
 * {@code recommend}.
 */
public final class SimilarityOptions {
  private final String function;
  private final Map<String, @Nullable String> given;
  private final List<String> known = new ArrayList<>();

  private SimilarityOptions(String function, Map<String, @Nullable String> given) {
    this.function = function;
    this.given = given;
  }

  public static Criteria criteria(
      String function, Map<String, @Nullable String> given, boolean recommends) {
    SimilarityOptions options = new SimilarityOptions(function, given);
    Criteria criteria = options.criteria(recommends);
    for (String name : given.keySet()) {
      if (!options.known.contains(name)) {
        throw new CombException(
            "%s: the option %s is not one of %s",
            function, CombException.quote(name), String.join(", ", options.known));
      }
    }
    return criteria;
  }

  private Criteria criteria(boolean recommends) {
    String[] measures = Arrays.stream(Measure.values()).map(Measure::label).toArray(String[]::new);
    Measure measure =
        Measure.named(
            (String) value("measure", recommends ? "learned" : "blend", Kind.TEXT, measures));
    boolean learns = measure == Measure.LEARNED;
    int top = (Integer) value("top", learns ? 500 : 15, Kind.WHOLE, "1");
    double lowest = learns ? Double.NEGATIVE_INFINITY : measure == Measure.BLEND ? 0.4 : 0;
    double minScore = (Double) value("min_score", lowest, Kind.NUMBER);
    int minCoRaters =
        (Integer) value("min_co_raters", learns || recommends ? 1 : 8, Kind.WHOLE, "1");
    double weight = (Double) value("weight", 0.5, Kind.NUMBER, "0", "1");
    double shrink = (Double) value("shrink", learns || recommends ? 50.0 : 0.0, Kind.NUMBER, "0");
    return new Criteria(
        new Scoring(measure, weight, shrink),
        top,
        minScore,
        minCoRaters,
        recommends ? (Integer) value("count", 10, Kind.WHOLE, "1") : 0,
        recommends && (Boolean) value("fill", false, Kind.FLAG));
  }

  private Object value(String name, Object fallback, Kind kind, String... limits) {
    known.add(name);
    String text = given.get(name);
    return text == null
        ? fallback
        : new Domain(kind, limits).parse(text, function + ": the option " + name);
  }
}
