package comb.launcher.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Console;
import comb.launcher.job.Job;
import comb.launcher.output.ReadAhead;
import comb.launcher.output.Rows;
import java.net.URLDecoder;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.hive.jdbc.HiveStatement;
import org.jspecify.annotations.Nullable;

/** Runs one job's statements over a connection to Hive, embedded or not. */
final class JdbcSession {
  private static final int ROWS_PER_FETCH = 10_000;
  private static final String DROP_WORKING_TABLE = "DROP TABLE ${comb.run}_";

  private final Connection connection;
  private final Console console;
  private final Job job;
  private final List<String> statements;
  private volatile @Nullable Statement running;
  private final AtomicInteger done = new AtomicInteger();
  private volatile boolean closed;

  JdbcSession(Connection connection, Console console, Job job) {
    this.connection = connection;
    this.console = console;
    this.job = job;
    statements = job.script().statements();
  }

  /** {@code jar} is the UDF jar as Hive can reach it. */
  List<String> run(String jar, Consumer<Rows> results) throws SQLException {
    HiveStatement statement = (HiveStatement) connection.createStatement();
    running = statement;
    statement.setFetchSize(ROWS_PER_FETCH);
    statement.execute("SET hivevar:jar=" + jar);
    statement.execute("SET hivevar:comb.account=");
    for (String assignment : job.assignments()) {
      statement.execute(assignment);
    }
    TezProgress progress = new TezProgress(console, statements);
    if (console.errIsTerminal()) {
      statement.setInPlaceUpdateStream(progress);
    }
    try (SaveGuard guard = new SaveGuard(console, !job.values("save").isEmpty())) {
      for (String each : statements) {
        if (closed) {
          throw new SQLException("the job was stopped");
        }
        progress.start(each);
        guard.before(each);
        if (statement.execute(each)) {
          console.progress("");
          results.accept(new ReadAhead(new JdbcRows(statement.getResultSet())));
        }
        guard.after(each);
        done.incrementAndGet();
      }
    }
    ResultSet account = statement.executeQuery("SET hivevar:comb.account");
    account.next();
    return URLDecoder.decode(account.getString(1).split("=", 2)[1], UTF_8).lines().toList();
  }

  boolean failedOnJar() {
    return done.get() < statements.size()
        && statements.get(done.get()).startsWith("ADD JAR ${jar}");
  }

  /**
   * From any thread: cancels what is running, and drops the tables that the script did not get to.
   */
  void close() throws SQLException {
    closed = true;
    try (Connection closing = connection;
        Statement tidying = closing.createStatement()) {
      Statement statement = running;
      if (statement != null && done.get() < statements.size()) {
        statement.cancel();
      }
      boolean mayHaveTables =
          statements.subList(0, done.get()).stream().anyMatch(each -> each.contains("start_job("));
      for (String each : statements.subList(done.get(), statements.size())) {
        if (each.startsWith(DROP_WORKING_TABLE) && mayHaveTables) {
          tidying.execute(each.replace("DROP TABLE", "DROP TABLE IF EXISTS"));
        }
      }
    }
  }
}
