package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.job.Request;
import comb.launcher.output.Format;
import comb.launcher.output.GroupedLines;
import comb.launcher.output.Layout;
import comb.launcher.output.Rows;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** Runs grep.hql. */
@Command(
    name = "grep",
    description = "The lines that hold each of many patterns, grouped by pattern.",
    customSynopsis = {
      "comb grep [OPTIONS] PATTERN [PATH...]",
      "       comb grep [OPTIONS] -e TEXT... [PATH...]"
    },
    footer = {
      "",
      "The exit status is 1 if nothing matched. -r, -n, -H and -F are implied.",
      "",
      "Examples:",
      "  comb grep -e owl -e heron -i data/texts",
      "  comb grep owl data/texts --include '*.txt' --format lines",
      "  comb grep -c -E -e '\\d{4}-\\d\\d' 'data/texts/*.log'"
    })
final class GrepCommand extends TextCommand {
  private boolean matched;

  // No script needs to know of these flags of GNU grep.
  @Option(
      names = {"-q", "--quiet", "--silent"},
      order = 9,
      description = "Give only the exit status.")
  boolean quiet;

  @Option(
      names = {"-r", "-R", "--recursive"},
      hidden = true)
  boolean recursive;

  @Option(
      names = {"-n", "--line-number", "-H", "--with-filename", "-F", "--fixed-strings"},
      hidden = true)
  boolean always;

  GrepCommand() {
    super("grep.hql", Format.LINES);
  }

  static String lacks(String flag) {
    return "comb grep does not have %s; comb grep --help lists those of GNU grep's flags that it has"
        .formatted(flag);
  }

  /** In a search, -h means GNU grep's flag, and the help would pass for a result. */
  void refuseShortHelp() {
    ParseResult parsed = parsed();
    if (parsed.isUsageHelpRequested()
        && input != null
        && !parsed.originalArgs().contains("--help")) {
      throw new Failure(lacks("-h"));
    }
  }

  private boolean takesOperand() {
    return given("pattern").isEmpty() && given("pattern_file").isEmpty();
  }

  @Override
  List<String> paths() {
    List<String> paths = super.paths().stream().skip(takesOperand() ? 1 : 0).toList();
    return paths.isEmpty() && recursive && !readsTable() ? List.of(".") : paths;
  }

  @Override
  Request job() {
    refuseMisreadOutput();
    if (takesOperand() && input == null) {
      throw new Failure(
          "give a pattern, as the first argument or with -e TEXT or -f FILE; see comb grep --help");
    }
    if (quiet && (output().file() != null || output().save() != null)) {
      throw new Failure("-q gives no result for -o or --save to keep; leave one of them out");
    }
    if (output().format() == Format.LINES && output().save() != null) {
      throw new Failure(
          "--save needs the pattern of each line, which --format lines drops; choose another format");
    }
    // Even with --save, the rows decide the exit status.
    Request job =
        super.job()
            .with("pattern_order", turns("pattern", "pattern_file"))
            .with("show", "true")
            .with("highlight", String.valueOf(highlights()));
    if (takesOperand()) {
      job = job.with("pattern", super.paths().get(0));
    }
    if (quiet) {
      return job.with("count", "true").with("files_with_matches", "false");
    }
    return output().format() == Format.LINES && !isSet("invert_match") && !counts()
        ? job.with("lines_with", "any")
        : job;
  }

  /** GNU grep's -o takes no value, so ours would take a flag, the pattern or a file to search. */
  private void refuseMisreadOutput() {
    Path file = output().file();
    if (file == null || output().force()) {
      return;
    }
    String hint =
        "; -o names the output file here, so if you want only the matches, write --only-matching";
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new Failure(file + " exists already" + hint + ", and otherwise give -o another path");
    }
    if (file.toString().matches("-.+|[EFHPRcehilnrvw]{1,3}")) {
      throw new Failure("-o is followed by " + file + hint + ", and otherwise -o ./" + file);
    }
    if (takesOperand()
        && (paths().isEmpty() && root.console.inIsTerminal()
            || input == null
            || new File(input.get(0)).exists())) {
      throw new Failure(
          "-o would write to " + file + hint + ", and otherwise give the pattern with -e");
    }
  }

  @Override
  boolean isQuiet() {
    return quiet;
  }

  @Override
  Layout table() {
    return highlights() ? new GroupedLines() : super.table();
  }

  @Override
  Rows watched(Rows rows) {
    return rows.map(
        rows.columns(),
        rows.types(),
        row -> {
          matched |= !(row[1] instanceof Number lines && lines.longValue() == 0);
          return row;
        });
  }

  @Override
  int status() {
    return matched ? 0 : 1;
  }

  private boolean counts() {
    return isSet("count") && !isSet("files_with_matches");
  }

  private boolean highlights() {
    return !isSet("count")
        && !isSet("files_with_matches")
        && output().save() == null
        && output().goesToTerminal(root.console);
  }
}
