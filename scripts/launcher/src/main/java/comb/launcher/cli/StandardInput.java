package comb.launcher.cli;

import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.engine.Workspace;
import comb.launcher.job.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Hive reads only files, so what a job takes from standard input goes to a private one first. */
public final class StandardInput {
  public static final String VARIABLE = "standard_input";

  public static final String PATH = "-";

  private StandardInput() {}

  /** The job with that file in place of every path that is a dash. */
  public static Request spooled(Request job, Console console) {
    if (job.inputs().stream().noneMatch(input -> job.values(input).contains(PATH))) {
      return job;
    }
    String file = spool(console).toString();
    Request changed = job.with(VARIABLE, file);
    for (String input : job.inputs()) {
      changed =
          changed.reading(
              input,
              job.values(input).stream().map(path -> path.equals(PATH) ? file : path).toList());
    }
    return changed;
  }

  private static Path spool(Console console) {
    try {
      Path file =
          Files.createTempFile(Workspace.forFiles().folder, "standard-input", "").toAbsolutePath();
      Files.copy(console.in(), file, StandardCopyOption.REPLACE_EXISTING);
      return file;
    } catch (IOException e) {
      throw Failure.of("cannot copy standard input to TMPDIR", e);
    }
  }
}
