package comb.launcher.cli;

import comb.launcher.output.Format;
import java.util.Map;
import picocli.CommandLine.Command;

/** Runs movie_similarity.hql. */
@Command(
    name = "similar",
    description = "For each item, the items that the same people rated alike.",
    footer = {
      "",
      "Examples:",
      "  comb similar data/ratings.csv --items data/movies.csv -m \"Alien (1979)\" -k 5",
      "  comb similar data/ratings.csv --items data/movies.csv --shrink 10 -o lists.csv",
      "  comb similar data/ratings.csv --items data/movies.csv --measure jaccard -o lists.html"
    })
final class SimilarCommand extends RatingsCommand {
  SimilarCommand() {
    super("movie_similarity.hql", Format.HTML);
  }

  /** The script works these out from the measure. */
  @Override
  String defaultOf(String variable) {
    return Map.of("min_co_raters", "8; for learned 1", "shrink", "0; for learned 50")
        .getOrDefault(variable, super.defaultOf(variable));
  }
}
