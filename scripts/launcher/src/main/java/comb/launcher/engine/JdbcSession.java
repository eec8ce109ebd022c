package comb.launcher.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.embedded.BinaryResults;
import comb.launcher.job.OwnSql;
import comb.launcher.job.Request;
import comb.launcher.job.Script;
import comb.launcher.output.Rows;
import comb.launcher.output.Table;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hive.jdbc.HiveStatement;
import org.apache.thrift.transport.TTransportException;
import org.jspecify.annotations.Nullable;

/** Runs one job's statements over a connection to Hive, embedded or not. */
final class JdbcSession {
  private static final int ROWS_PER_FETCH = 10_000;
  static final String SERVER_GONE =
      "the server has stopped, or the connection to it broke; run the job again once it is back";

  private static final String POST_HOOKS = "hive.exec.post.hooks";
  private static final String TYPES_HOOK = "comb.hive.save.ResultTypes";
  private static final String PLAIN_NAMES = "SET hive.resultset.use.unique.column.names=false";

  private final Connection connection;
  private final Place place;
  private final Console console;
  private final Request job;
  private final List<Script.Statement> statements;

  /** Where the user's own statements start. */
  private final int firstOwn;

  private volatile @Nullable Statement running;
  private volatile boolean closed;

  /** The index of the statement that is running, or has failed. */
  private int current = -1;

  private boolean hasJar;

  /** What the connection leads to. */
  enum Place {
    EMBEDDED,
    COMBS_SERVER,
    OTHER_SERVER
  }

  JdbcSession(Connection connection, Place place, Console console, Request job) {
    this.place = place;
    this.connection = connection;
    this.console = console;
    this.job = job;
    statements = new ArrayList<>(job.script().statements());
    firstOwn = statements.size();
    OwnSql own = job.own();
    if (own != null) {
      statements.addAll(own.script().statements());
    }
  }

  /** {@code jar} is the UDF jar as Hive can reach it. */
  List<String> run(String jar, Consumer<Rows> results) throws SQLException {
    HiveStatement statement = (HiveStatement) connection.createStatement();
    running = statement;
    statement.setFetchSize(ROWS_PER_FETCH);
    statement.execute("SET hivevar:jar=" + jar);
    statement.execute("SET hivevar:comb.account=");
    statement.execute("SET hivevar:comb.attachment=");
    if (job.isUsersOwn()) {
      statement.execute(PLAIN_NAMES);
    }
    for (String assignment : job.assignments()) {
      statement.execute(assignment);
    }
    TezProgress progress = new TezProgress(console, statements.size());
    if (console.errIsTerminal() || place == Place.COMBS_SERVER) {
      statement.setInPlaceUpdateStream(progress);
    }
    for (current = 0; current < statements.size(); current++) {
      if (closed) {
        throw new SQLException("the job was stopped");
      }
      progress.start(current + 1);
      boolean isResult = job.isUsersOwn() || statements.get(current).text().contains(Script.RESULT);
      boolean tellsTypes =
          isResult && hasJar && !job.values("comb.typed").isEmpty() && askForTypes(statement);
      if (executeCurrent(statement)) {
        console.progress("");
        deliver(statement, tellsTypes, isResult ? results : this::showAside);
      }
    }
    running = null;
    return account(statement);
  }

  /** JDBC does not say what an array, map or struct holds, so a hook from the jar must. */
  private static boolean askForTypes(Statement statement) {
    try {
      String hooks = setting(POST_HOOKS, statement);
      if (!hooks.contains(TYPES_HOOK)) {
        statement.execute(
            "SET " + POST_HOOKS + "=" + TYPES_HOOK + (hooks.isBlank() ? "" : "," + hooks));
      }
      return true;
    } catch (SQLException refused) {
      // A result without such a column can be written all the same.
      return false;
    }
  }

  /** A SELECT that is there for a look must not get into the result. */
  private void showAside(Rows rows) {
    try {
      Writer err = new OutputStreamWriter(console.err(), UTF_8);
      new Table(false).write(rows, err);
      err.flush();
    } catch (IOException e) {
      throw Failure.of("cannot write to standard error", e);
    }
  }

  private static List<String> account(Statement statement) throws SQLException {
    return URLDecoder.decode(setting("hivevar:comb.account", statement), UTF_8).lines().toList();
  }

  private String takeAttachment() {
    try (Statement asking = connection.createStatement()) {
      String attachment = setting("hivevar:comb.attachment", asking);
      asking.execute("SET hivevar:comb.attachment=");
      return attachment;
    } catch (SQLException e) {
      throw new Failure(explain(e));
    }
  }

  private static String setting(String name, Statement statement) throws SQLException {
    ResultSet line = statement.executeQuery("SET " + name);
    line.next();
    return StringUtils.substringAfter(line.getString(1), "=");
  }

  private void deliver(HiveStatement statement, boolean tellsTypes, Consumer<Rows> reader)
      throws SQLException {
    JdbcRows jdbc = new JdbcRows(statement.getResultSet());
    List<String> types = jdbc.typeNames;
    if (tellsTypes && types.stream().anyMatch(type -> type.matches("array|map|struct"))) {
      try (Statement asking = connection.createStatement()) {
        types = List.of(setting("hivevar:comb.types", asking).split(";"));
      }
    }
    FetchTask binary =
        place == Place.EMBEDDED ? BinaryResults.of(String.valueOf(statement.getQueryId())) : null;
    try (ReadAhead rows =
        new ReadAhead(binary == null ? jdbc : new FetchedRows(binary), this::explain)) {
      reader.accept(new Rows(jdbc.columns, types, rows, this::takeAttachment));
    }
  }

  /** Each of Comb's scripts starts by adding it. */
  boolean failedOnJar() {
    return current == 0;
  }

  /** The second statement of each registers the functions. */
  boolean failedOnFunctions() {
    return current == 0 || current == 1;
  }

  /** A user who may not add functions can still run queries, with those of install.hql. */
  private boolean executeCurrent(HiveStatement statement) throws SQLException {
    try {
      boolean hasRows = execute(statement, statements.get(current).text());
      hasJar |= current == 0;
      return hasRows;
    } catch (SQLException e) {
      if (job.isUsersOwn() && failedOnFunctions() && HiveErrors.isRefusal(e)) {
        current = firstOwn - 1;
        return false;
      }
      // Hive hides why a job could not start, so the job leaves that as its account.
      List<String> reasons = current == 1 && !closed ? account(statement) : List.of();
      throw reasons.isEmpty() ? e : new SQLException("[comb] " + reasons.get(0), e);
    }
  }

  private static boolean execute(HiveStatement statement, String text) throws SQLException {
    try {
      return statement.execute(text);
    } catch (SQLException e) {
      if (e.getMessage() == null) {
        // Hive marks a statement as failed a moment before it records why. This asks again.
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300));
        statement.getUpdateCount();
      }
      throw e;
    }
  }

  /** The cause of a failure, with its place if that is in a file of the user's. */
  String explain(Throwable error) {
    if (ExceptionUtils.indexOfType(error, TTransportException.class) >= 0) {
      return SERVER_GONE;
    }
    String cause = HiveErrors.explain(error);
    OwnSql own = job.own();
    Path file = (own == null ? job.script() : own.script()).file();
    return file == null || current < (own == null ? 0 : firstOwn) || current >= statements.size()
        ? cause
        : HiveErrors.placed(cause, file, statements.get(current).line());
  }

  /** From any thread: cancels what is running. A job drops its own tables when its session ends. */
  @SuppressWarnings("try")
  void close() throws SQLException {
    closed = true;
    try (Connection closing = connection) {
      Statement statement = running;
      if (statement != null) {
        statement.cancel();
      }
    }
  }
}
