package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.job.Request;
import comb.launcher.output.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** A job over lines of text. */
abstract class TextCommand extends JobCommand {
  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description = "Files, folders or globs. A dash, or no path in a pipe, is standard input.")
  @Nullable List<String> input;

  TextCommand(String script, Format... ownFormats) {
    super(script, ownFormats);
  }

  List<String> paths() {
    return input == null ? List.of() : input;
  }

  @Override
  Request job() {
    List<String> paths = paths();
    if (paths.isEmpty() && !readsTable() && !root.console.inIsTerminal()) {
      paths = List.of(StandardInput.PATH);
    }
    Request job = reading(paths, "PATH", super.job());
    if (!given("columns").isEmpty() && !readsTable()) {
      throw new Failure("--columns names a table's columns; give --table, or leave it out");
    }
    return job;
  }
}
