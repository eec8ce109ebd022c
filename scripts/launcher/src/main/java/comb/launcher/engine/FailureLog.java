package comb.launcher.engine;

import comb.launcher.Cleanup;
import comb.launcher.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Keeps the log of a job that failed in a private file, for a week. */
public final class FailureLog {
  static final String PREFIX = "comb-failed-";
  static final Duration LIFE = Duration.ofDays(7);

  /** Read before {@link Workspace} points the property at itself. */
  static final Path FOLDER = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();

  private FailureLog() {}

  /** A failure that names the log after the cause. */
  public static Failure keep(String cause, byte[] log) {
    try {
      if (!Cleanup.isEnding()) {
        return new Failure(
            "%s (log: %s)", cause, Files.write(Files.createTempFile(FOLDER, PREFIX, ".log"), log));
      }
      return new Failure(cause);
    } catch (IOException e) {
      return new Failure(cause);
    }
  }
}
