package comb.launcher.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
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
  @InputPath
  String input;

  @Option(
      names = "--solve",
      order = 0,
      paramLabel = "LETTERS",
      description = "Show only the words with these letters; may be repeated.")
  List<String> solve;

  @Option(
      names = "--min-words",
      order = 1,
      paramLabel = "N",
      description = "The smallest group to show (${DEFAULT-VALUE}).")
  Integer minWords;

  @Option(
      names = "--delimiter",
      order = 101,
      paramLabel = "NAME",
      description = "tab, comma, semicolon, pipe or none, if the list is ambiguous.")
  String delimiter;

  @Option(
      names = "--columns",
      order = 102,
      paramLabel = "LIST",
      description = "The list's columns in order (-,word), or the header's name (word=lemma).")
  String columns;

  @Mixin EncodingOption encoding;

  JumbleCommand() {
    super("anagrams.hql");
  }
}
