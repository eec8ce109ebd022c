package comb.hive.source;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.hive.input.FileList;
import comb.hive.input.TableSettings;
import comb.hive.input.Wanted;
import comb.hive.session.Planning;
import comb.hive.session.QuerySettings;
import comb.hive.session.Session;
import comb.hive.session.Tables;
import comb.hive.session.UserFiles;
import comb.hive.session.Workbench;
import comb.hive.support.Task;
import comb.script.Declaration;
import comb.script.InputKind;
import comb.script.Settings;
import comb.similarity.Tiling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * One input of a run. The script reads it as {@code ${source.NAME}}: its own external table {@code
 * ${run}_NAME} over the files, or else a subquery over the user's table or query.
 */
public final class Input {
  private static final long BYTES_PER_REDUCER = 256 << 20;
  private static final List<String> OPTIONS =
      Arrays.asList("table", "query", "where", "columns", "delimiter", "encoding");

  private static final List<String> FILTERS = Arrays.asList("include", "exclude", "exclude_dir");

  public final InputKind kind;
  public final FileList files;

  /** Null for files. */
  public final @Nullable UserRows rows;

  /** A statement that reads it has this name in it. */
  public final String name;

  /** For the statement that reads it. */
  public final long reducers;

  public final Planning planning;

  /** How a table is read, for the account. Tasks say it of files. */
  public @Nullable String reading;

  private final Session session;
  private final TableSettings settings = new TableSettings();

  public Input(InputKind kind, Session session, Workbench bench, boolean takesEvents)
      throws IOException, HiveException {
    this.kind = kind;
    this.session = session;
    name = bench.name + "_" + kind.variable;
    String table = kind.roles().length == 0 ? null : given("table");
    String query = kind.roles().length == 0 || !kind.isRequired() ? null : given("query");
    List<String> paths = session.given.all(kind.variable);
    if (table != null && query != null) {
      throw new CombException("both --table and --query were given; choose one");
    }
    refuseMixtures(table != null ? "table" : query != null ? "query" : null, !paths.isEmpty());
    if (table != null) {
      rows = Sources.ofTable(Tables.name(table), session.conf);
    } else {
      rows = query == null ? null : Sources.ofQuery(query, session.conf);
    }
    planning = rows == null ? Planning.OWN_TABLES : Planning.of(rows, given("where"));
    files = new FileList(new UserFiles(session).find(paths, given("encoding"), kind));
    Path list = new Path(bench.scratch, kind.variable);
    files.save(list, session.conf);
    if (rows != null) {
      reducers = QuerySettings.LEFT_TO_HIVE;
    } else if (kind == InputKind.RATINGS) {
      reducers =
          Tiling.shards(
              files.estimatedLines(Wanted.rows(columns(takesEvents)), session.conf),
              files.estimatedBytes(),
              Task.heapBytes(session.conf));
      settings.with(TableSettings.SHARDS, reducers);
    } else {
      reducers = files.estimatedBytes() / BYTES_PER_REDUCER;
    }
    settings.with(TableSettings.LIST, list).with(TableSettings.EVENTS, takesEvents);
    settings
        .with(TableSettings.DELIMITER, given("delimiter"))
        .with(TableSettings.COLUMNS, given("columns"));
    session.define(
        "source." + kind.variable,
        rows == null ? SourceQuery.ofFiles(kind, name) : subquery(rows, takesEvents));
  }

  public boolean isGiven() {
    return rows != null || files.size() > 0;
  }

  /** The variables that say what it is. */
  public List<String> variables() {
    List<String> names = new ArrayList<>(Collections.singleton(kind.variable));
    OPTIONS.forEach(option -> names.add(kind.prefix + option));
    if (kind == InputKind.TEXTS) {
      names.addAll(FILTERS);
    }
    return names;
  }

  /** Tells the external table of a statement where its files are. */
  public void describeIn(Configuration conf) {
    conf.set(TableSettings.key(kind.variable), settings.encode());
  }

  private String subquery(UserRows source, boolean takesEvents) {
    Columns columns = columns(takesEvents);
    reading = (kind == InputKind.TITLES ? "titles " : "") + RowQuery.reading(source, columns);
    return SourceQuery.of(kind, source, columns, given("where"), name);
  }

  private Columns columns(boolean takesEvents) {
    return new Columns(given("columns"), option("columns"), takesEvents, kind.roles());
  }

  /** Only the index looks for what a message's reader would see. */
  public void decodeMail() {
    settings.with(TableSettings.MAIL, true);
  }

  /** The times of events matter only to a cut by time. */
  public void readTimes() {
    settings.with(TableSettings.TIMES, true);
  }

  /** {@code source} is the option that was given in place of files, if any. */
  private void refuseMixtures(@Nullable String source, boolean hasFiles) {
    boolean hasTable = source != null;
    String other = option(source == null ? "table" : source);
    if (kind.isRequired() && !hasTable && !hasFiles) {
      throw Declaration.missing(kind.variable);
    }
    if (hasTable && hasFiles) {
      throw new CombException("both files and " + other + " were given; choose one");
    }
    List<String> onlyForFiles = new ArrayList<>(FILTERS);
    Collections.addAll(onlyForFiles, "encoding", "delimiter");
    for (String forFiles : onlyForFiles) {
      if (hasTable && given(forFiles) != null) {
        throw new CombException(
            option(forFiles) + " is for files, not for " + other + "; leave it out");
      }
    }
    if (!hasTable && given("where") != null) {
      throw new CombException(
          option("where") + " filters a table; give " + other + ", or leave it out");
    }
  }

  private @Nullable String given(String option) {
    return session.given.last(kind.prefix + option);
  }

  private String option(String option) {
    return Settings.option(kind.prefix + option);
  }
}
