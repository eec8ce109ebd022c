package comb.hive.session;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.hive.support.Task;
import comb.script.TableName;
import java.io.IOException;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * The working tables and the scratch folder of one run. Hive writes only there, so no statement
 * that clears a folder ever gets a path of the user's.
 */
public final class Workbench {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

  /** The variable run_id, or else the time and a random part. */
  public final String id;

  /** What the names of the working tables start with: {@code ${run}}. */
  public final String name;

  /** Inside the session's own scratch folder, which Hive removes whatever happens. */
  public final Path scratch;

  private final Session session;
  private final boolean areTemporary;
  private final List<TableName> tables = new ArrayList<>();
  private final Runnable atExit = this::clearAtExit;
  private boolean isCleared;

  public Workbench(Session session) {
    this.session = session;
    String random = UUID.randomUUID().toString().substring(0, 8);
    String given = session.given.last("run_id");
    if (given != null && !given.matches("[A-Za-z0-9][\\w.-]{0,63}")) {
      throw new CombException(
          "run_id must be up to 64 letters, digits, dots, dashes or underscores, got "
              + quote(given));
    }
    id = given != null ? given : TIME.format(ZonedDateTime.now(ZoneOffset.UTC)) + "-" + random;
    // Random even with a run_id, so that two runs on one metastore never collide.
    String fresh =
        "comb_"
            + (given == null ? "" : given.toLowerCase(Locale.ROOT).replaceAll("\\W", "_") + "_")
            + random;
    // --emr chooses a name that is as unique, so that it can drop what a killed step leaves.
    String chosen = session.given.last("comb.run");
    name = chosen == null ? fresh : chosen;
    scratch = new Path(SessionState.getHDFSSessionPath(session.conf), name);

    // The Glue catalog has none. Elsewhere they are best: not even a crash leaves them behind.
    areTemporary = session.flag("temporary_tables", !Tables.areInGlue(session.conf));
    session.define("run", name);
    session.define("temporary", areTemporary ? "TEMPORARY" : "");
  }

  public boolean owns(String table) {
    return table.startsWith(name + "_");
  }

  /** If the statement creates a working table, remembers that and keeps it out of the warehouse. */
  public synchronized void adopt(Statement statement) throws ParseException {
    String table = statement.created();
    if (table != null && owns(table)) {
      if (isCleared) {
        throw new CombException("the job was stopped");
      }
      tables.add(Tables.name(table));
      if (!areTemporary) {
        ShutdownHookManager.get().addShutdownHook(atExit, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1);
        // A server's own scratch folder is no place that its authorizer would let a user name.
        if (!Task.hasServersRights(session.conf)) {
          statement.locate(new Path(scratch, table));
        }
      }
    }
  }

  /** The job's outcome is settled by now, so a failure here is worth a note and no more. */
  public synchronized void clear() {
    if (isCleared) {
      return;
    }
    isCleared = true;
    // A query that was cancelled leaves its thread interrupted, which would stop the metastore
    // calls.
    boolean wasInterrupted = Thread.interrupted();
    try {
      tables.forEach(this::drop);
      scratch.getFileSystem(session.conf).delete(scratch, true);
    } catch (IOException e) {
      session.say("cannot remove " + scratch + " (" + e + "); remove it yourself");
    } finally {
      if (!ShutdownHookManager.get().isShutdownInProgress()) {
        ShutdownHookManager.get().removeShutdownHook(atExit);
      }
      if (wasInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** The metastore's client loads a table's storage handler to drop it. */
  private void clearAtExit() {
    Thread.currentThread().setContextClassLoader(getClass().getClassLoader());
    clear();
  }

  private void drop(TableName table) {
    try {
      Hive hive = Hive.get(session.conf);
      Table found = areTemporary ? null : hive.getTable(table.database, table.table, false);
      hive.dropTable(table.database, table.table, true, true, true);
      // Hive leaves an external table's folder, which is empty.
      if (found != null && found.getPath().getName().equals(table.table)) {
        found.getPath().getFileSystem(session.conf).delete(found.getPath(), false);
      }
    } catch (HiveException | IOException e) {
      session.say("cannot drop the working table " + table + " (" + e + "); drop it yourself");
    }
  }
}
