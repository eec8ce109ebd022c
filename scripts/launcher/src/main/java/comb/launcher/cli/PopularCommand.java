package comb.launcher.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs most_popular_movie.hql. */
@Command(
    name = "popular",
    description = "The movies that the most users rated.",
    footer = {"", "Example:", "  comb popular data/ratings.csv --items data/movies.csv -k 5"})
final class PopularCommand extends RatingsCommand {
  @Option(
      names = {"-k", "--top"},
      order = 1,
      paramLabel = "N",
      description = "How many to list (${DEFAULT-VALUE}).")
  Integer top;

  PopularCommand() {
    super("most_popular_movie.hql");
  }
}
