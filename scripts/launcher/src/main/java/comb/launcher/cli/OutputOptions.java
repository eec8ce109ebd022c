package comb.launcher.cli;

import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.job.LocalInputs;
import comb.launcher.job.Request;
import comb.launcher.output.Destination;
import comb.launcher.output.Format;
import comb.launcher.output.Layout;
import comb.launcher.output.ResultFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where and how a result is written. */
final class OutputOptions {
  @Option(
      names = "--format",
      order = 200,
      paramLabel = "FORMAT",
      description = "A terminal gets table, a pipe tsv, and -o what its ending names.")
  @Nullable Format format;

  @Option(
      names = {"-o", "--output"},
      order = 201,
      paramLabel = "FILE",
      description = "Write the result to a new file, whole or not at all.")
  @Nullable Path file;

  @Option(
      names = "--force",
      order = 202,
      description = "Let -o replace a file, but never a folder or an input.")
  boolean force;

  @Option(
      names = "--save",
      order = 203,
      paramLabel = "DB.TABLE",
      description =
          "Keep the result as a Hive table, new or Comb's own. Rows are then written only with -o or --format.")
  @Nullable String save;

  @Option(
      names = "--partition",
      order = 204,
      paramLabel = "NAME=VALUE",
      description = "Let --save replace only this partition of its table.")
  @Nullable List<String> partition;

  boolean wantsRows() {
    return save == null || file != null || format != null;
  }

  /** {@code forPipe} is the job's default there. */
  Format format(Console console, Format forPipe, Set<Format> offered) {
    if (format != null && !offered.contains(format)) {
      throw new Failure(
          (format == Format.HTML
                  ? "only similar has --format html"
                  : "only grep has --format lines")
              + "; choose "
              + Format.listed(offered));
    }
    if (format != null) {
      return format;
    }
    if (file != null) {
      return offered.contains(Format.of(file)) ? Format.of(file) : Format.TSV;
    }
    return console.outIsTerminal() ? Format.TABLE : forPipe;
  }

  boolean goesToTerminal(Console console) {
    return file == null && console.outIsTerminal() && (format == null || format == Format.TABLE);
  }

  Destination open(Console console, Request job, Format chosen, Layout table) {
    List<String> paths = new ArrayList<>(job.possiblePaths());
    if (paths.contains(StandardInput.PATH)) {
      paths.add("/dev/stdin");
    }
    return new Destination(
        console,
        file == null ? null : new ResultFile(file, force, () -> LocalInputs.anyFiles(paths)),
        chosen,
        goesToTerminal(console) ? table.within(console.columns()) : table);
  }
}
