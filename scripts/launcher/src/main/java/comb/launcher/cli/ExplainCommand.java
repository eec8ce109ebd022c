package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.job.Request;
import comb.launcher.output.Format;
import comb.launcher.output.Layout;
import comb.launcher.output.PairCard;
import picocli.CommandLine.Command;

/** Runs explain.hql. */
@Command(
    name = "explain",
    description = "One pair of movies: its ratings, its score, and its place in a list of similar.",
    footer = {
      "",
      "Example:",
      "  comb explain data/ratings.csv --items data/movies.csv -m \"Alien (1979)\" -m \"Aliens (1986)\""
    })
final class ExplainCommand extends RatingsCommand {
  ExplainCommand() {
    super("explain.hql");
  }

  @Override
  Request job() {
    if (given("movie").size() != 2) {
      throw new Failure("give -m TITLE twice, once for each movie; see comb explain --help");
    }
    return super.job();
  }

  @Override
  Layout table() {
    return new PairCard(output().goesToTerminal(root.console));
  }

  @Override
  Format pipeFormat() {
    return Format.TABLE;
  }
}
