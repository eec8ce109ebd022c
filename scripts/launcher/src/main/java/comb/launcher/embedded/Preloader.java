package comb.launcher.embedded;

import java.util.List;

/** Hive starts on one thread. This runs its slowest static initializers on another meanwhile. */
public final class Preloader {
  private static final List<String> CLASSES =
      List.of(
          "org.apache.hadoop.hive.ql.parse.HiveParser",
          "org.apache.hadoop.hive.ql.parse.HiveLexer",
          "org.apache.hadoop.hive.ql.ddl.DDLSemanticAnalyzerFactory",
          "org.apache.hadoop.hive.ql.ddl.DDLTask",
          "org.apache.tez.dag.api.TezConfiguration",
          "org.apache.tez.runtime.library.api.TezRuntimeConfiguration");

  private Preloader() {}

  public static void start() {
    Thread thread = new Thread(Preloader::load, "comb-preloader");
    thread.setDaemon(true);
    thread.start();
  }

  private static void load() {
    try {
      for (String name : CLASSES) {
        Class.forName(name);
      }
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("not in this version of Hive", e);
    }
  }
}
