package comb.launcher.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Console;
import comb.launcher.job.Job;
import comb.launcher.output.Rows;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hive.jdbc.HiveStatement;

/** Runs one job's statements over a connection to Hive, embedded or not. */
final class JdbcSession {
  private static final int ROWS_PER_FETCH = 10_000;

  private final HiveStatement statement;
  private final Console console;

  JdbcSession(Connection connection, Console console) throws SQLException {
    this.console = console;
    statement = (HiveStatement) connection.createStatement();
    statement.setFetchSize(ROWS_PER_FETCH);
  }

  /** {@code jar} is the UDF jar as Hive can reach it. Paths without a scheme mean local files. */
  List<String> run(Job job, String jar, Consumer<Rows> results) throws SQLException {
    statement.execute("SET hivevar:jar=" + jar);
    for (String assignment :
        job.with("folder", "file:" + Path.of("").toAbsolutePath()).assignments()) {
      statement.execute(assignment);
    }
    List<String> statements = job.script().statements();
    TezProgress progress = new TezProgress(console, statements);
    if (console.errIsTerminal()) {
      statement.setInPlaceUpdateStream(progress);
    }
    for (String each : statements) {
      progress.start(each);
      if (statement.execute(each)) {
        console.progress("");
        try (ResultSet rows = statement.getResultSet()) {
          results.accept(new JdbcRows(rows));
        }
      }
    }
    return URLDecoder.decode(variable("comb.account"), UTF_8).lines().toList();
  }

  void cancel() throws SQLException {
    statement.cancel();
  }

  /** Empty if it is not defined. */
  private String variable(String name) throws SQLException {
    try (ResultSet row = statement.executeQuery("SET hivevar:" + name)) {
      return row.next() && row.getString(1).contains("=") ? row.getString(1).split("=", 2)[1] : "";
    } catch (SQLException undefined) {
      return "";
    }
  }
}
