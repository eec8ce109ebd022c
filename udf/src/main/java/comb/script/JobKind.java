package comb.script;

import static comb.script.Declaration.list;
import static comb.script.Declaration.number;
import static comb.script.Declaration.whole;
import static comb.script.InputKind.RATINGS;
import static comb.script.InputKind.TEXTS;
import static comb.script.InputKind.TITLES;
import static comb.script.InputKind.WORDS;
import static comb.script.SimilarityOptions.forBrowsing;
import static comb.script.SimilarityOptions.forRecommending;
import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;

import comb.similarity.Tiling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Comb's jobs: what each reads, and its variables with their ranges and defaults. */
@SuppressWarnings("ImmutableEnumChecker")
public enum JobKind {
  GREP(TEXTS, TextOptions.forGrep()),
  INDEX(TEXTS, TextOptions.forIndex()),
  JUMBLE(WORDS, list("solve"), whole("min_words").from(1).byDefault("1")),
  POPULAR(emptyList(), whole("top").from(1).byDefault("10")),
  SIMILAR(forBrowsing(), tiles(), list("movie", "item"), Declaration.flag("page")),
  EXPLAIN(SimilarityOptions.forExplaining(), tiles(), list("movie", "item").required()),
  RECOMMEND(
      forRecommending(),
      tiles(),
      count(),
      Declaration.flag("fill"),
      list("user"),
      Declaration.text("lists"),
      Declaration.text("lists_where")),
  EVALUATE(
      forRecommending(),
      tiles(),
      count(),
      Declaration.flag("fill"),
      whole("seed").byDefault("1"),
      Declaration.time("test_from"),
      number("liked"));

  public final List<InputKind> inputs;
  public final List<Declaration> variables = new ArrayList<>();

  /** A job over text. */
  JobKind(InputKind input, Declaration... own) {
    inputs = Collections.singletonList(input);
    variables.addAll(asList(own));
  }

  /** A job over ratings. */
  JobKind(List<Declaration> similarity, Declaration... own) {
    inputs = asList(RATINGS, TITLES);
    variables.addAll(asList(own));
    variables.addAll(similarity);
    variables.add(maxBadLines());
  }

  public static Declaration maxBadLines() {
    return whole("max_bad_lines").from(0).byDefault("0");
  }

  private static Declaration tiles() {
    return whole("tiles").from(1).to(Tiling.MOST_TILES);
  }

  private static Declaration count() {
    return whole("count").from(1).byDefault("10");
  }

  /** The name of its command. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** What a variable is if it is not given; null if it then has no value. */
  public @Nullable String defaultOf(String name) {
    List<Declaration> plain = new ArrayList<>(variables);
    plain.removeIf(variable -> variable.kind == Declaration.Kind.LIST);
    return new Settings(plain, variable -> null, Settings::option).text(name);
  }
}
