package comb.hive.script;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Role;
import comb.hive.input.FileFinder;
import comb.hive.input.FileList;
import comb.script.Declaration;
import comb.script.Quoting;
import comb.script.RowQuery;
import comb.script.TableName;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * One input of a script: files, or else a table. A job's main input has the plain variables {@code
 * table}, {@code where}, {@code columns} and {@code encoding}; another's start with its name.
 */
final class Input {
  private static final long BYTES_PER_REDUCER = 256 << 20;

  private final Session session;
  private final Declaration variable;
  private final String name;
  private final String prefix;

  Input(Session session, Declaration variable) {
    this.session = session;
    this.variable = variable;
    name = variable.name;
    prefix = variable.required ? "" : name + "_";
  }

  /** The other variables that say what it holds. */
  List<String> options() {
    return variable.roles.isEmpty()
        ? Collections.emptyList()
        : Arrays.asList(prefix + "table", prefix + "where", prefix + "columns");
  }

  boolean isTable() {
    return !variable.roles.isEmpty() && given("table") != null;
  }

  /**
   * Defines NAME, NAME_source, NAME_is_table and NAME_given, and for a table NAME_table and
   * NAME_rows.
   */
  void define(Run run) throws IOException, HiveException {
    refuseMixtures();
    FileFinder finder = run.finder(session, given("encoding"));
    session.given.all(name).forEach(finder::add);
    boolean whole = variable.kind == Declaration.Kind.FILES;
    FileList files = new FileList(finder.files(), whole);
    Path location = run.input(name);
    files.save(location, session.conf);
    session.define(name, Quoting.string(location.toString()));
    session.define(name + "_source", isTable() ? "table" : "files");
    session.define(name + "_is_table", isTable());
    session.define(name + "_given", isTable() || files.size() > 0);
    if (isTable()) {
      defineTable(Tables.name(String.valueOf(given("table"))));
    }
    if (!whole) {
      // Hive has a better idea of a table's size than we have.
      session.defineReducers(
          isTable() ? Session.LEFT_TO_HIVE : files.estimatedBytes() / BYTES_PER_REDUCER);
    }
  }

  private void defineTable(TableName table) throws HiveException {
    boolean takesEvents = Boolean.parseBoolean(session.defined("events"));
    Columns columns =
        new Columns(
            given("columns"), option("columns"), takesEvents, variable.roles.toArray(new Role[0]));
    session.define(name + "_table", Quoting.string(table.toString()));
    session.define(
        name + "_rows",
        RowQuery.of(table, Tables.types(Tables.get(table)), columns, given("where")));
    session.define(
        "read",
        session.defined("read") + "\nFROM " + table + " " + Objects.toString(given("where"), ""));
  }

  private void refuseMixtures() {
    if (isTable() && !session.given.all(name).isEmpty()) {
      throw new CombException("both files and " + option("table") + " were given; choose one");
    }
    for (String forFiles : Arrays.asList("encoding", "delimiter")) {
      if (isTable() && given(forFiles) != null) {
        throw new CombException(
            option(forFiles) + " is for files, not for " + option("table") + "; leave it out");
      }
    }
    if (!isTable() && given("where") != null) {
      throw new CombException(
          option("where") + " filters a table; give " + option("table") + ", or leave it out");
    }
  }

  private @Nullable String given(String option) {
    return session.given.last(prefix + option);
  }

  private String option(String option) {
    return "--" + (prefix + option).replace('_', '-');
  }
}
