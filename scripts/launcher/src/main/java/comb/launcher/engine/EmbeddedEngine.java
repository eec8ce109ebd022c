package comb.launcher.engine;

import comb.launcher.Console;
import comb.launcher.Home;
import comb.launcher.embedded.BinaryResults;
import comb.launcher.embedded.EarlyTez;
import comb.launcher.embedded.EmptyMetastore;
import comb.launcher.embedded.Preloader;
import comb.launcher.job.Request;
import comb.launcher.output.Rows;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hive.jdbc.HiveDriver;

/** Hive and Tez inside this process, set up by hive-site.xml. It opens no port. */
public record EmbeddedEngine(Console console) implements Engine {
  private static final String METASTORE = "hive.metastore.rawstore.impl";

  @Override
  public List<String> run(Request job, Consumer<Rows> results) {
    Workspace workspace = Workspace.open();
    if (!job.needsMetastore()) {
      System.getProperties().putIfAbsent(METASTORE, EmptyMetastore.class.getName());
    }
    Preloader.loadEngine();
    if (!job.isUsersOwn()) {
      EarlyTez.want();
    }
    BinaryResults.IS_ONLY_FETCHED.set(
        !job.isUsersOwn() && job.script().file() == null && job.values("save").isEmpty());
    console.progress("comb: starting Hive");
    try (Connection connection =
        new HiveDriver().connect("jdbc:hive2:///", job.connectionProperties())) {
      JdbcSession session = new JdbcSession(connection, JdbcSession.Place.EMBEDDED, console, job);
      try {
        return session.run(Home.udfJar().toUri().toString(), results);
      } catch (SQLException e) {
        throw workspace.failure(session.explain(e), e);
      }
    } catch (SQLException | Error e) {
      throw workspace.failure(HiveErrors.explain(e), e);
    }
  }
}
