package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.job.Request;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A job over lines of text. */
abstract class TextCommand extends JobCommand {
  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description = "Files, folders or globs. A dash, or no path in a pipe, is standard input.")
  @InputPath
  @Nullable List<String> input;

  @Option(
      names = "--columns",
      order = 92,
      paramLabel = "LIST",
      description = "The table's columns for the text and for its name, as in text=body,file=id.")
  @Nullable String columns;

  @Option(
      names = "--include",
      order = 80,
      paramLabel = "GLOB",
      description = "Read only the files with such a name.")
  @Nullable List<String> include;

  @Option(
      names = "--exclude",
      order = 81,
      paramLabel = "GLOB",
      description = "Skip the files with such a name.")
  @Nullable List<String> exclude;

  @Option(
      names = "--exclude-dir",
      order = 82,
      paramLabel = "GLOB",
      description = "Skip the folders with such a name.")
  @Nullable List<String> excludeDir;

  @Mixin TableOptions source;
  @Mixin EncodingOption encoding;

  TextCommand(String script) {
    super(script);
  }

  List<String> paths() {
    return input == null ? List.of() : input;
  }

  @Override
  Request job() {
    List<String> paths = paths();
    if (paths.isEmpty() && !source.isGiven() && !root.console.inIsTerminal()) {
      paths = List.of(StandardInput.PATH);
    }
    source.requireOneOf(paths.isEmpty() ? null : paths, "PATH");
    if (columns != null && !source.isGiven()) {
      throw new Failure("--columns names a table's columns; give --table, or leave it out");
    }
    Request job = super.job().reading("input", paths);
    return include == null || exclude == null
        ? job
        : job.with("include_order", turns("include", "exclude"));
  }

  @Override
  Request withInput(Request job) {
    return StandardInput.spooled(job, root.console);
  }

  /** Those options' names, in the order in which they were given. */
  String[] turns(String... names) {
    return spec.commandLine().getParseResult().matchedOptions().stream()
        .map(JobCommand::variable)
        .filter(Arrays.asList(names)::contains)
        .toArray(String[]::new);
  }
}
