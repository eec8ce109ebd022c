package comb.launcher.embedded;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.hive.ql.log.HushableRandomAccessFileAppender;
import org.apache.hadoop.hive.ql.log.LogDivertAppender;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.routing.RoutingAppender;

/**
 * What Hive and Tez keep of a query that has ended. On a cluster it goes with the containers, but
 * here it would fill the disk and the heap of a server, and it holds users' text.
 */
final class Leftovers {
  private static final long LONGEST_LOG = 1 << 20;

  private Leftovers() {}

  /** Call it while no DAG runs. The log of a query that has failed is kept for its error. */
  static void remove(boolean failed) {
    try {
      if (!failed) {
        shortenLog();
      }
      removeShuffleFiles();
      closeOperationLogs();

    } catch (IOException | UncheckedIOException e) {
      // To the log. The next query tries again.
      e.printStackTrace(System.err);
    }
  }

  private static void shortenLog() throws IOException {
    Path log = Path.of(System.getProperty("comb.workspace"), "hive.log");
    if (Files.size(log) > LONGEST_LOG) {
      Files.write(log, new byte[0]);
    }
  }

  private static void removeShuffleFiles() throws IOException {
    Path sessions =
        Path.of(
            SessionState.get().getConf().get("hive.exec.scratchdir"),
            System.getProperty("user.name"),
            "_tez_session_dir");
    List<Path> folders;
    try (Stream<Path> found =
        Files.find(sessions, 4, (path, attributes) -> path.endsWith("localmode-local-dir"))) {
      folders = found.toList();
    }
    for (Path folder : folders) {
      FileUtils.cleanDirectory(folder.toFile());
    }
  }

  /** Hive removes a statement's log, but may leave it open with a large buffer. */
  private static void closeOperationLogs() {
    if (LogManager.getContext(false) instanceof LoggerContext context
        && context
                .getConfiguration()
                .getRootLogger()
                .getAppenders()
                .get(LogDivertAppender.QUERY_ROUTING_APPENDER)
            instanceof RoutingAppender logs) {
      logs.getAppenders()
          .forEach(
              (query, log) -> {
                if (log.getAppender() instanceof HushableRandomAccessFileAppender file
                    && !new File(file.getFileName()).exists()) {
                  logs.deleteAppender(query);
                }
              });
    }
  }
}
