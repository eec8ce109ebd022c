package comb.launcher.embedded;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.hive.conf.HiveConf;

/** Hive starts on one thread. This runs its slowest static initializers on another meanwhile. */
public final class Preloader {
  /** In the order of need, and only those that no other class's initializer waits for. */
  private static final List<String> ENGINE =
      List.of(
          "org.apache.hadoop.hive.ql.ddl.DDLSemanticAnalyzerFactory",
          "org.apache.hadoop.hive.ql.parse.HiveParser",
          "org.apache.hadoop.hive.ql.parse.HiveParser_IdentifiersParser",
          "org.apache.hadoop.hive.ql.parse.HiveLexer",
          "org.apache.hadoop.hive.ql.ddl.DDLTask",
          "org.xerial.snappy.Snappy",
          "org.apache.tez.runtime.library.api.TezRuntimeConfiguration",
          "org.apache.tez.dag.app.dag.impl.VertexImpl",
          "org.apache.tez.dag.app.dag.impl.TaskAttemptImpl");

  private Preloader() {}

  /** Logging and Hive's defaults, which the JDBC driver needs too. */
  public static void loadSettings() {
    start(() -> new HiveConf().size());
  }

  /** Call it once the workspace is open: Snappy unpacks a library there. */
  public static void loadEngine() {
    start(
        () -> {
          for (String name : ENGINE) {
            Class.forName(name);
          }
          return ENGINE.size();
        });
  }

  /** A failure is left for the thread that needs the class to meet. */
  private static void start(Callable<Integer> loading) {
    Thread thread = new Thread(new FutureTask<>(loading), "comb-preloader");
    thread.setDaemon(true);
    thread.start();
  }
}
