package comb.hive.source;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.hive.input.FileList;
import comb.hive.input.InputFile;
import comb.hive.input.NameFilter;
import comb.hive.input.TableFormats;
import comb.hive.input.TableSettings;
import comb.hive.session.JobVariables;
import comb.hive.session.Planning;
import comb.hive.session.QuerySettings;
import comb.hive.session.Session;
import comb.hive.session.Statement;
import comb.hive.session.Tables;
import comb.hive.session.UserFiles;
import comb.hive.session.Workbench;
import comb.hive.support.Task;
import comb.script.Domain;
import comb.script.GivenValues;
import comb.script.InputKind;
import comb.similarity.Tiling;
import comb.typed.Schema;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * One input of a run, which the script declares as an external table with the property {@code
 * variable}. It reads it as {@code ${source.NAME}}: that table over the files, or else a subquery
 * over the user's table or query.
 */
public final class Input {
  private static final long BYTES_PER_REDUCER = 256 << 20;
  private static final List<String> FOR_FILES =
      Arrays.asList("include", "exclude", "exclude_dir", "encoding", "delimiter");

  private static final List<String> PROPERTIES =
      Arrays.asList(
          "variable events times mail delimiter encoding file_columns max_bad_lines".split(" "));

  public final FileList files;
  final InputKind kind;
  final String variable;

  /** Null for files. */
  final @Nullable UserRows rows;

  /**
   * Whether Hive hands over its rows. Otherwise the external table reads files, perhaps a table's.
   */
  final boolean isThroughHive;

  /** The external table. */
  final String table;

  /** A statement that reads the input has this name in it. */
  final String name;

  /** For the statement that reads it. */
  final long reducers;

  final Planning planning;

  /** How a table is read, for the account. Tasks say it of files. */
  @Nullable String reading;

  private final Session session;
  private final String prefix;
  private final boolean isWide;
  private final TableSettings settings = new TableSettings();

  /** The options of the main input have no prefix, and only it is required. */
  Input(
      Statement creation, boolean isMain, Session session, Workbench bench, JobVariables variables)
      throws IOException, HiveException {
    this.session = session;
    Map<String, String> properties = creation.properties();
    kind = InputKind.storedBy(creation.handler());
    variable = String.valueOf(properties.get(TableSettings.VARIABLE));
    table = String.valueOf(creation.created());
    prefix = isMain ? "" : variable + "_";
    List<String> paths = session.given.all(variable);
    rows = source(isMain, !paths.isEmpty());
    variables.reserve(variable, Domain.TEXT, session.given.last(variable));
    declareOptions(properties, variables);
    isWide = !creation.has("TOK_TABCOL") || creation.has("(?i)`?(time|details)`?");
    settings.with(TableSettings.WIDE, isWide);

    NameFilter filter = new NameFilter(option -> session.given.all(prefix + option));
    String encoding = settings.get(TableSettings.ENCODING);
    List<InputFile> found =
        new UserFiles(session).find(paths, encoding, kind.isText() ? filter : NameFilter.ALL);
    if (!kind.isText()) {
      TableFormats.refuse(found, session.conf);
    }
    String source = SourceQuery.ofFiles(kind, table, isWide);
    if (rows != null) {
      Schema schema = RowQuery.schema(rows, columns());
      found =
          kind.isRatings()
              ? TableFiles.of(rows, given("where"), schema, columns(), session.conf)
              : found;
      source = found.isEmpty() ? subquery(rows, schema) : source;
    }
    session.define("source." + variable, source);
    isThroughHive = rows != null && found.isEmpty();
    name = isThroughHive ? table + "_rows" : table;
    planning = rows != null && isThroughHive ? rows.planning(given("where")) : Planning.OWN_TABLES;
    files = new FileList(found);
    Path list = new Path(bench.scratch, "files-" + variable);
    files.save(list, session.conf);
    settings.with(TableSettings.LIST, list);
    if (isThroughHive) {
      reducers = QuerySettings.LEFT_TO_HIVE;
    } else if (kind == InputKind.RATING_PIECES) {
      reducers =
          Tiling.shards(
              files.estimatedLines(columns(), session.conf),
              files.estimatedBytes(),
              Task.heapBytes(session.conf));
      settings.with(TableSettings.SHARDS, reducers);
    } else {
      reducers = files.estimatedBytes() / BYTES_PER_REDUCER;
    }
  }

  /** The table or the query that it reads; empty for files. */
  public String label() {
    return rows == null ? "" : rows.label;
  }

  boolean isGiven() {
    return rows != null || files.size() > 0;
  }

  void refuseAsEmpty() {
    if (kind.isRatings() && rows != null) {
      String source = given("table") == null ? "--query" : "--table " + given("table");
      throw new CombException(source + " gave no rows; check it, and any --where");
    }
  }

  /** Tells the external table of a statement where its files are. */
  void describeIn(Configuration conf) {
    conf.set(TableSettings.key(variable), settings.encode());
  }

  /** The table's properties are the defaults for files. */
  private void declareOptions(Map<String, String> properties, JobVariables variables) {
    for (String property : properties.keySet()) {
      if (!PROPERTIES.contains(property)) {
        throw new CombException(
            "an input has no property %s, only %s",
            CombException.quote(property), String.join(", ", PROPERTIES));
      }
    }
    for (String option : kind.options()) {
      String property = option.equals(TableSettings.COLUMNS) ? "file_columns" : option;
      String fallback = rows == null ? properties.get(property) : null;
      String text = given(option) == null ? fallback : given(option);
      boolean isAmount = option.equals(TableSettings.MAX_BAD_LINES);
      variables.reserve(
          prefix + option,
          isAmount ? Domain.AMOUNT : Domain.TEXT,
          isAmount && text == null ? "0" : text);
      settings.with(option, option.matches("query|where") ? null : text);
    }
    for (String flag :
        Arrays.asList(TableSettings.EVENTS, TableSettings.TIMES, TableSettings.MAIL)) {
      settings.with(flag, properties.get(flag));
    }
  }

  private String subquery(UserRows source, Schema schema) {
    reading = (kind == InputKind.TITLES ? "titles " : "") + schema.reading;
    Object allowed = settings.get(TableSettings.MAX_BAD_LINES, Domain.AMOUNT, 0);
    return SourceQuery.of(kind, source, schema, given("where"), table + "_rows", allowed, isWide);
  }

  private Columns columns() {
    return new Columns(
            settings.get(TableSettings.COLUMNS),
            option("columns"),
            settings.flag(TableSettings.EVENTS),
            kind.roles())
        .withOthers(isWide && kind == InputKind.TITLES);
  }

  private @Nullable UserRows source(boolean isRequired, boolean hasFiles)
      throws IOException, HiveException {
    String named = given("table");
    String query = given("query");
    boolean hasTable = named != null || query != null;
    String other = option(query == null ? "table" : "query");
    if (named != null && query != null) {
      throw new CombException(
          "both " + option("table") + " and " + other + " were given; choose one");
    } else if (isRequired && !hasTable && !hasFiles) {
      throw GivenValues.missing(variable);
    } else if (hasTable && hasFiles) {
      throw new CombException("both files and " + other + " were given; choose one");
    } else if (!hasTable && given("where") != null) {
      throw new CombException(
          option("where") + " filters a table; give " + other + ", or leave it out");
    }
    for (String forFiles : FOR_FILES) {
      if (hasTable && given(forFiles) != null) {
        throw new CombException(
            option(forFiles) + " is for files, not for " + other + "; leave it out");
      }
    }
    if (named != null) {
      return Sources.ofTable(Tables.name(named), session.conf);
    }
    return query == null ? null : Sources.ofQuery(query, session.conf);
  }

  private @Nullable String given(String option) {
    return kind.options().contains(option) ? session.given.last(prefix + option) : null;
  }

  private String option(String option) {
    return Domain.option(prefix + option);
  }
}
