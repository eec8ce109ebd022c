package comb.script;

import static comb.script.Declaration.choice;
import static comb.script.Declaration.number;
import static comb.script.Declaration.whole;

import comb.similarity.Criteria;
import comb.similarity.Measure;
import comb.similarity.Scoring;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** What decides an item's list. They are variables of the jobs, and options of the functions. */
public final class SimilarityOptions {
  public static final String LEARNED = "learned";

  private static final String BLEND = "blend";
  private static final String[] SCORED = {BLEND, "jaccard", "overlap-cosine"};
  private static final String[] ALL = ArrayUtils.add(SCORED, LEARNED);

  private SimilarityOptions() {}

  static List<Declaration> forBrowsing() {
    return withDefaults(choice("measure", ALL).byDefault(BLEND), "8", "0");
  }

  /** A learned weight comes from all the items, so one pair cannot explain it. */
  static List<Declaration> forExplaining() {
    return withDefaults(choice("measure", SCORED).byDefault(BLEND), "8", "0");
  }

  static List<Declaration> forRecommending() {
    return withDefaults(choice("measure", ALL).byDefault(LEARNED), "1", "50");
  }

  private static List<Declaration> withDefaults(
      Declaration measure, String minCoRaters, String shrink) {
    return Arrays.asList(
        measure,
        whole("top").from(1).byDefault(earlier -> learns(earlier) ? "500" : "15"),
        number("min_score")
            .byDefault(earlier -> learns(earlier) ? null : onlyCounts(earlier) ? "0" : "0.4"),
        whole("min_co_raters").from(1).byDefault(earlier -> learns(earlier) ? "1" : minCoRaters),
        number("weight").from(0).to(1).byDefault("0.5"),
        number("shrink").from(0).byDefault(earlier -> learns(earlier) ? "50" : shrink));
  }

  private static boolean learns(Settings settings) {
    return LEARNED.equals(settings.text("measure"));
  }

  /** Whether there is a measure, and it needs no ratings. */
  public static boolean onlyCounts(Settings settings) {
    return settings.text("measure") != null && !BLEND.equals(settings.text("measure"));
  }

  /** From a function's options. Those that are left out have the defaults of {@code similar}. */
  public static Criteria criteria(String function, Map<String, @Nullable String> given) {
    Settings options =
        new Settings(
            forBrowsing(), each -> given.get(each.name), name -> function + ": the option " + name);
    given.keySet().forEach(name -> options.variable(name, function + ": the option"));
    return criteria(options);
  }

  public static Criteria criteria(Settings options) {
    return new Criteria(
        new Scoring(
            Measure.named(String.valueOf(options.text("measure"))),
            options.number("weight").doubleValue(),
            options.number("shrink").doubleValue()),
        options.number("top").intValue(),
        options.value("min_score") == null
            ? Double.NEGATIVE_INFINITY
            : options.number("min_score").doubleValue(),
        options.number("min_co_raters").intValue());
  }
}
