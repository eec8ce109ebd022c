package comb.launcher.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Runs inverted_index.hql. */
@Command(
    name = "index",
    description = "Every URL and e-mail address, with the files that hold it.",
    footer = {"", "Example:", "  comb index data/texts"})
final class IndexCommand extends JobCommand {
  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, folders or globs.")
  List<String> input;

  @Mixin EncodingOption encoding;

  IndexCommand() {
    super("inverted_index.hql");
  }
}
