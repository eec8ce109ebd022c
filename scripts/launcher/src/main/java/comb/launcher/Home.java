package comb.launcher;

import java.nio.file.Path;

/** Comb's own files. scripts/comb says where they are, in a checkout or in a release. */
public final class Home {
  private Home() {}

  public static Path script(String name) {
    return Path.of(System.getProperty("comb.home"), "hql", name);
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
