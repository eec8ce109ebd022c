package comb.launcher.cli;

import comb.launcher.Console;
import comb.launcher.job.Job;
import comb.launcher.job.LocalInputs;
import comb.launcher.output.Destination;
import comb.launcher.output.Format;
import comb.launcher.output.Layout;
import comb.launcher.output.ResultFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where and how a result is written. */
final class OutputOptions {
  @Option(
      names = "--format",
      order = 200,
      paramLabel = "FORMAT",
      description =
          "table, tsv, csv or jsonl. A terminal gets table, a pipe tsv, and -o what its ending names.")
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

  boolean goesToTerminal(Console console) {
    return file == null && console.outIsTerminal() && (format == null || format == Format.TABLE);
  }

  Destination open(Console console, Job job, Layout table) {
    Supplier<List<Path>> inputs =
        () -> job.inputPaths().stream().flatMap(path -> LocalInputs.files(path).stream()).toList();
    return new Destination(
        console, file == null ? null : new ResultFile(file, force, inputs), format, table);
  }
}
