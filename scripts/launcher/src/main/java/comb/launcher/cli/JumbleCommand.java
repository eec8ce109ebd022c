package comb.launcher.cli;

import comb.launcher.job.Request;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs anagrams.hql. */
@Command(
    name = "jumble",
    description = "Groups of anagrams, or the words that solve a jumble puzzle.",
    footer = {
      "",
      "Examples:",
      "  comb jumble data/words.txt --min-words 4",
      "  comb jumble data/words.txt --solve NETSIL --solve REHON"
    })
final class JumbleCommand extends JobCommand {
  @Parameters(paramLabel = "WORDS", description = "A word list, one word or phrase on each line.")
  String input;

  JumbleCommand() {
    super("anagrams.hql");
  }

  @Override
  Request job() {
    return super.job().reading("input", List.of(input));
  }
}
