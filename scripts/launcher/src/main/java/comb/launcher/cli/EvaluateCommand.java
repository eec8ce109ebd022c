package comb.launcher.cli;

import comb.launcher.output.Estimates;
import comb.launcher.output.Layout;
import picocli.CommandLine.Command;

/** Runs evaluate.hql. */
@Command(
    name = "evaluate",
    description = "How well recommend finds ratings that are held out, beside the bestsellers.",
    footer = {"", "Example:", "  comb evaluate data/ratings.csv --measure jaccard --seed 2"})
final class EvaluateCommand extends RatingsCommand {
  EvaluateCommand() {
    super("evaluate.hql");
  }

  @Override
  Layout table() {
    return new Estimates(super.table());
  }
}
