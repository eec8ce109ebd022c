package comb.launcher;

import java.nio.file.Path;

/** Comb's own files. scripts/comb says where they are, in a checkout or in a release. */
public final class Home {
  private Home() {}

  public static Path script(String name) {
    return Path.of(System.getProperty("comb.home"), "hql", name);
  }

  public static Path udfJar() {
    return Path.of(System.getProperty("comb.jar")).toAbsolutePath().normalize();
  }
}
