package comb.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/** Comb's own files. scripts/comb says where they are, in a checkout or in a release. */
public final class Home {
  private Home() {}

  public static Path script(String name) {
    return Path.of(System.getProperty("comb.home"), "hql", name);
  }

  /** A text that lies beside the class, with line feeds however it was checked out. */
  public static String resource(Class<?> beside, String name) {
    try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Path udfJar() {
    Path jar = Path.of(System.getProperty("comb.jar")).toAbsolutePath().normalize();
    if (jar.toString().contains(",")) {
      throw new Failure(
          "Hive cannot load " + jar + "; move Comb to a folder without a comma in its path");
    }
    return jar;
  }
}
