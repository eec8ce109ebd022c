package comb.tests.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;

/**
 * Public data sets, which may not be redistributed. docs/development.md says how to lay them out.
 */
public final class RealData {
  private RealData() {}

  /** Skips the test unless COMB_DATA names their folder. */
  public static Path file(String name) {
    String folder = System.getenv().getOrDefault("COMB_DATA", "");
    assumeTrue(!folder.isEmpty(), "COMB_DATA is not set");
    return Path.of(folder, name);
  }

  /** The arguments for a data set's ratings and catalogue. */
  public static List<Object> movies(String name) {
    List<String> files =
        switch (name) {
          case "ml-100k" -> List.of("u.data", "u.item");
          case "ml-latest-small" -> List.of("ratings.csv", "movies.csv");
          default -> List.of("ratings.dat", "movies.dat");
        };
    return List.of(file(name).resolve(files.get(0)), "--items", file(name).resolve(files.get(1)));
  }
}
