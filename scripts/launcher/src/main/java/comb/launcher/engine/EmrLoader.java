package comb.launcher.engine;

import comb.launcher.Console;
import comb.launcher.Failure;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads the EMR engine and the AWS SDK from lib/emr, so that no other run opens their jars. */
public final class EmrLoader {
  private EmrLoader() {}

  public static Engine load(Console console, EmrSettings settings, boolean dryRun) {
    try {
      ClassLoader loader = new URLClassLoader(jars(), EmrLoader.class.getClassLoader());
      // The SDK finds some of its own parts through the thread's loader.
      Thread.currentThread().setContextClassLoader(loader);
      return loader
          .loadClass(dryRun ? "comb.emr.DryRun" : "comb.emr.EmrEngine")
          .asSubclass(Engine.class)
          .getConstructor(Console.class, EmrSettings.class)
          .newInstance(console, settings);
    } catch (IOException | URISyntaxException | ReflectiveOperationException e) {
      throw new Failure(
          "cannot load the jars for --emr (" + e + "); run mvn package, or unpack Comb again");
    }
  }

  private static URL[] jars() throws IOException, URISyntaxException {
    Path launcher =
        Path.of(EmrLoader.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<URL> jars = new ArrayList<>();
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(launcher.resolveSibling("emr"), "*.jar")) {
      for (Path file : files) {
        jars.add(file.toUri().toURL());
      }
    }
    return jars.toArray(URL[]::new);
  }
}
