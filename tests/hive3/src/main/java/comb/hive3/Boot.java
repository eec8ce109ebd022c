package comb.hive3;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs a main class under a URLClassLoader, which Hive 3 assumes and Java 17 no longer gives. */
public final class Boot {
  private Boot() {}

  public static void main(String[] arguments) throws Exception {
    List<URL> entries = new ArrayList<>();
    for (String entry : System.getenv().getOrDefault("HIVE3_CLASSPATH", "").split(":", -1)) {
      if (!entry.isEmpty()) {
        entries.add(new File(entry).toURI().toURL());
      }
    }
    ClassLoader loader =
        new URLClassLoader(entries.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    Thread.currentThread().setContextClassLoader(loader);
    System.setOut(new ClientStream(System.out));
    System.setErr(new ClientStream(System.err));
    int status = 0;
    try {
      loader
          .loadClass(arguments[0])
          .getMethod("main", String[].class)
          .invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
    } catch (InvocationTargetException e) {
      e.getTargetException().printStackTrace(System.err);
      status = 1;
    }
    // Tez leaves threads that would keep the JVM alive.
    System.exit(status);
  }
}
