package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.job.Job;
import comb.launcher.output.GroupedLines;
import comb.launcher.output.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs grep.hql. */
@Command(
    name = "grep",
    description = "The lines that hold each of many patterns, grouped by pattern.",
    footer = {
      "",
      "The exit status is 1 if nothing matched.",
      "",
      "Examples:",
      "  comb grep -e owl -e heron -i data/texts",
      "  comb grep -c -E -e '\\d{4}-\\d\\d' 'data/texts/*.log'"
    })
final class GrepCommand extends TextCommand {
  @Option(
      names = {"-e", "--pattern"},
      order = 0,
      paramLabel = "TEXT",
      description = "A pattern; may be repeated.")
  @Nullable List<String> pattern;

  @Option(
      names = {"-f", "--pattern-file"},
      order = 1,
      paramLabel = "FILE",
      description = "Patterns, one on each line.")
  @InputPath
  @Nullable List<String> patternFile;

  @Option(
      names = {"-i", "--ignore-case"},
      order = 2,
      description = "Ignore letter case, in any alphabet.")
  boolean ignoreCase;

  @Option(
      names = {"-w", "--whole-words"},
      order = 3,
      description = "Match only whole words.")
  boolean wholeWords;

  @Option(
      names = {"-E", "--regex"},
      order = 4,
      description = "Patterns are regular expressions (RE2 syntax).")
  boolean regex;

  @Option(
      names = {"-c", "--count"},
      order = 5,
      description = "Count the lines for each pattern.")
  boolean count;

  private boolean matched;

  GrepCommand() {
    super("grep.hql");
  }

  @Override
  Job job() {
    if (pattern == null && patternFile == null) {
      throw new Failure("give a pattern with -e TEXT or -f FILE; see comb grep --help");
    }
    String[] order =
        spec.commandLine().getParseResult().matchedOptions().stream()
            .filter(option -> option.longestName().startsWith("--pattern"))
            .map(option -> option.longestName().endsWith("file") ? "file" : "text")
            .toArray(String[]::new);
    // Even with --save, the rows decide the exit status.
    return super.job()
        .with("pattern_order", order)
        .with("show", "true")
        .with("highlight", String.valueOf(highlights()));
  }

  @Override
  Layout table() {
    return highlights() ? new GroupedLines() : super.table();
  }

  @Override
  void notice(@Nullable Object[] row) {
    matched |= !(count && row[1] instanceof Number lines && lines.longValue() == 0);
  }

  @Override
  int status() {
    return matched ? 0 : 1;
  }

  private boolean highlights() {
    return !count && output.save == null && output.goesToTerminal(root.console);
  }
}
