package comb.tests.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.stream.Stream;

/** Makes time pass for files. */
public final class Days {
  private Days() {}

  /** Moves the times of everything in the folder back. */
  public static void pass(Duration time, Path folder) throws IOException {
    try (Stream<Path> entries = Files.walk(folder)) {
      for (Path each : entries.toList()) {
        Files.setLastModifiedTime(
            each, FileTime.from(Files.getLastModifiedTime(each).toInstant().minus(time)));
      }
    }
  }

  public static void passOne(Path folder) throws IOException {
    pass(Duration.ofHours(25), folder);
  }
}
