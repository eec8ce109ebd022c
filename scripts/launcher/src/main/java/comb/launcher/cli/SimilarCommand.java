package comb.launcher.cli;

import java.math.BigDecimal;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs movie_similarity.hql. */
@Command(
    name = "similar",
    description = "For each movie, the movies that the same people rated alike.",
    footer = {
      "",
      "Examples:",
      "  comb similar data/ratings.csv --items data/movies.csv -m \"Alien (1979)\" -k 5",
      "  comb similar data/ratings.csv --items data/movies.csv --shrink 10 -o lists.csv"
    })
final class SimilarCommand extends RatingsCommand {
  @Option(
      names = {"-m", "--movie"},
      order = 1,
      paramLabel = "TITLE",
      description = "Show only this title's or id's list; may be repeated.")
  List<String> movie;

  @Option(
      names = "--movie-file",
      order = 2,
      paramLabel = "FILE",
      description = "More titles, one on each line.")
  String movieFile;

  @Option(
      names = {"-k", "--top"},
      order = 3,
      paramLabel = "N",
      description = "The length of each list (${DEFAULT-VALUE}).")
  Integer top;

  @Option(
      names = {"-l", "--min-score"},
      order = 4,
      paramLabel = "SCORE",
      description = "The lowest score to keep (${DEFAULT-VALUE}).")
  BigDecimal minScore;

  @Option(
      names = {"-p", "--min-co-raters"},
      order = 5,
      paramLabel = "N",
      description = "The fewest users who must have rated both (${DEFAULT-VALUE}).")
  Integer minCoRaters;

  @Option(
      names = "--weight",
      order = 6,
      paramLabel = "SHARE",
      description =
          "The correlation's share of the score; the cosine has the rest (${DEFAULT-VALUE}).")
  BigDecimal weight;

  @Option(
      names = "--shrink",
      order = 7,
      paramLabel = "S",
      description = "Multiply a score by n / (n + S) for n co-raters (${DEFAULT-VALUE}).")
  BigDecimal shrink;

  @Option(
      names = "--tiles",
      order = 8,
      paramLabel = "N",
      description =
          "Groups of items for the self-join; more need less memory. By default as few as fit.")
  Integer tiles;

  SimilarCommand() {
    super("movie_similarity.hql");
  }
}
