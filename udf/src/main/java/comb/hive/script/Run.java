package comb.hive.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.CombException;
import comb.files.Contents;
import comb.hive.input.FileFinder;
import comb.hive.input.FileList;
import comb.script.Quoting;
import java.io.IOException;
import java.io.InputStream;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * The names and folders of one run of a script. Hive writes only under the run's scratch folder, so
 * no statement that clears a folder ever gets a path of the user's.
 */
final class Run {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

  private static final String SERDE = "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.";
  private static final String BINARY =
      SERDE + "lazybinary.LazyBinarySerDe' STORED AS SEQUENCEFILE LOCATION";
  private static final String JSON_LINES = SERDE + "JsonSerDe' STORED AS TEXTFILE LOCATION";

  /** Where paths without a scheme start from. */
  private final Path folder;

  /** Inside the session's own scratch folder, which Hive removes even if the script fails. */
  final Path scratch;

  /** Where the result is to be kept, if anywhere. */
  final @Nullable Path kept;

  /** The run that {@link #start} began. */
  Run(Session session) throws IOException {
    Path working = FileSystem.get(session.conf).getWorkingDirectory();
    String given = session.given.last("folder");
    folder = given == null ? working : FileFinder.locate(given, working);
    scratch = new Path(SessionState.getHDFSSessionPath(session.conf), session.defined("run"));
    String output = session.given.last("output");
    kept =
        output == null
            ? null
            : new Path(FileFinder.locate(output, folder), session.defined("run_id"));
  }

  static Run start(Session session) throws IOException {
    String random = UUID.randomUUID().toString().substring(0, 8);
    String id = session.given.last("run_id");
    if (id != null && !id.matches("[A-Za-z0-9][\\w.-]{0,63}")) {
      throw new CombException(
          "run_id must be up to 64 letters, digits, dots, dashes or underscores, got "
              + CombException.quote(id));
    }
    session.define(
        "run_id", id != null ? id : TIME.format(ZonedDateTime.now(ZoneOffset.UTC)) + "-" + random);
    // Random even with a run_id, so that a failed run's tables are never in the way.
    session.define("run", "comb_" + (id == null ? "" : id.replaceAll("\\W", "_") + "_") + random);
    session.define("temporary", hasTemporaryTables(session) ? "TEMPORARY" : "");
    session.defineReducers(1);
    Run run = new Run(session);
    run.refuseToReplace(session);
    session.define("scratch", run.scratch);
    session.define("storage", BINARY);
    session.define(
        "result_storage",
        (run.kept == null ? BINARY : JSON_LINES) + " " + Quoting.string(run.result().toString()));
    boolean shown = run.kept == null && session.flag("show", session.given.last("save") == null);
    session.define("unless_kept", shown ? "" : "LIMIT 0");
    session.define("read", "");
    session.define("nothing", "DROP TEMPORARY MACRO IF EXISTS comb_step");
    return run;
  }

  FileFinder finder(Session session, @Nullable String encoding) {
    String copies = session.given.last("local_files");
    return new FileFinder(
        session.conf,
        folder,
        copies == null ? null : FileFinder.locate(copies, folder),
        encoding == null ? null : Contents.charset(encoding));
  }

  /** The folder that holds an input's {@link FileList}. */
  Path input(String name) {
    return new Path(scratch, "input/" + name);
  }

  /** What queries have written to the scratch folders that match. */
  List<String> lines(Session session, String folders) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : files(new Path(scratch, folders + "/*"), session.conf)) {
      try (InputStream in = file.getFileSystem(session.conf).open(file)) {
        lines.addAll(IOUtils.readLines(in, UTF_8));
      }
    }
    return lines;
  }

  /** The data files that match, in order of name. Each side of a UNION writes a folder of them. */
  static List<Path> files(Path glob, Configuration conf) throws IOException {
    List<Path> files = new ArrayList<>();
    for (FileStatus status : glob.getFileSystem(conf).globStatus(glob)) {
      Path path = status.getPath();
      if (!path.getName().matches("[._].*")) {
        files.addAll(
            status.isFile() ? Collections.singleton(path) : files(new Path(path, "*"), conf));
      }
    }
    return files;
  }

  /** On Tez, a query without rows writes none. */
  List<Path> resultFiles(Session session) throws IOException {
    return files(new Path(result(), "*"), session.conf);
  }

  private Path result() {
    return new Path(scratch, "result");
  }

  void refuseToReplace(Session session) throws IOException {
    if (kept != null && kept.getFileSystem(session.conf).exists(kept)) {
      throw new CombException(kept + " exists already; choose another run_id or output");
    }
  }

  /**
   * The Glue catalog has none. Where they exist they are best: not even a crash leaves them behind.
   */
  private static boolean hasTemporaryTables(Session session) {
    boolean glue = session.conf.get("hive.metastore.client.factory.class", "").contains("Glue");
    return session.flag("temporary_tables", !glue);
  }
}
