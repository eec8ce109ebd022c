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
import picocli.CommandLine.ParseResult;

/** Where and how a result is written. */
record OutputOptions(
    @Nullable Format format, @Nullable Path file, boolean force, @Nullable String save) {
  OutputOptions(ParseResult parsed) {
    this(
        parsed.matchedOptionValue("--format", null),
        parsed.matchedOptionValue("--output", null),
        parsed.matchedOptionValue("--force", false),
        parsed.matchedOptionValue("--save", null));
  }

  boolean wantsRows() {
    return save == null || file != null || format != null;
  }

  /** {@code forPipe} is the job's default there. */
  Format chosenFormat(Console console, Format forPipe, Set<Format> offered) {
    if (format != null && !offered.contains(format)) {
      throw new Failure(
          "%s; choose %s",
          format == Format.HTML ? "only similar has --format html" : "only grep has --format lines",
          Format.listed(offered));
    }
    if (format == Format.PARQUET && file == null && console.outIsTerminal()) {
      throw new Failure("Parquet is not for a terminal; add -o FILE.parquet, or a pipe");
    }
    if (format != null) {
      return format;
    }
    if (file != null) {
      return Format.of(file, offered);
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
        table);
  }
}
