package comb.launcher.cli;

import picocli.CommandLine.Command;

/** Runs recommend.hql. */
@Command(
    name = "recommend",
    description = "For each user, the best items that they have not rated, and why.",
    footer = {
      "",
      "Example:",
      "  comb recommend data/ratings.csv --items data/movies.csv --user 1 -n 5"
    })
final class RecommendCommand extends RatingsCommand {
  RecommendCommand() {
    super("recommend.hql");
  }
}
