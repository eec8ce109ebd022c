package comb.launcher.cli;

import picocli.CommandLine.Command;

/** Runs inverted_index.hql. */
@Command(
    name = "index",
    description = "Every URL and e-mail address, with the files that hold it.",
    footer = {"", "Example:", "  comb index data/texts"})
final class IndexCommand extends TextCommand {
  IndexCommand() {
    super("inverted_index.hql");
  }
}
