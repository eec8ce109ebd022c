package comb.launcher.cli;

import picocli.CommandLine.Command;

/** Runs most_popular_movie.hql. */
@Command(
    name = "popular",
    description = "The movies that the most users rated.",
    footer = {"", "Example:", "  comb popular data/ratings.csv --items data/movies.csv -k 5"})
final class PopularCommand extends RatingsCommand {
  PopularCommand() {
    super("most_popular_movie.hql");
  }
}
