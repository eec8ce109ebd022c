package comb.hive.source;

import comb.common.CombException;
import comb.hive.session.Planning;
import comb.hive.session.Session;
import comb.hive.session.Tables;
import comb.hive.session.Workbench;
import comb.script.Settings;
import comb.script.TableName;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/** The table that the variable {@code lists} names, which stands in for the self-join. */
public final class SavedLists {
  private static final List<String> COLUMNS =
      Arrays.asList("item", "similar_item", "score", "co_raters");
  private static final String MEASURE = "comb.measure";

  public final UserRows rows;

  /** A statement that reads it has this name in it. */
  public final String name;

  /** That of the job which saved it. */
  public final String measure;

  public final Planning planning;

  private SavedLists(TableName table, Session session, Workbench bench) throws HiveException {
    for (String option :
        Arrays.asList("top", "min_score", "min_co_raters", "weight", "shrink", "tiles")) {
      if (session.given.last(option) != null) {
        throw new CombException(
            Settings.option(option)
                + " shapes lists, and those of --lists are made already; give it to similar instead");
      }
    }
    rows = Sources.ofTable(table, session.conf);
    if (!rows.types.keySet().containsAll(COLUMNS)) {
      throw new CombException(
          table
              + " lacks one of the columns "
              + String.join(", ", COLUMNS)
              + "; give --lists a table that similar --save made");
    }
    name = bench.name + "_lists";
    measure = measure(table, session.given.last("measure"));
    String filter = session.given.last("lists_where");
    planning = Planning.of(rows, filter);
    session.define("source.lists", SourceQuery.ofLists(rows, filter, name));
  }

  /** Null if none is named. The script then reads the lists that it has made. */
  public static @Nullable SavedLists of(Session session, Workbench bench) throws HiveException {
    String written = session.given.last("lists");
    if (written != null) {
      return new SavedLists(Tables.name(written), session, bench);
    } else if (session.given.last("lists_where") != null) {
      throw new CombException("--lists-where filters a table; give --lists, or leave it out");
    }
    session.define("source.lists", "lists");
    return null;
  }

  private static String measure(TableName name, @Nullable String given) throws HiveException {
    Table table = Sources.existing(name);
    Set<String> recorded = new TreeSet<>();
    if (table.isPartitioned()) {
      Hive.get()
          .getPartitions(table)
          .forEach(each -> recorded.add(each.getParameters().getOrDefault(MEASURE, "")));
    } else {
      recorded.add(table.getParameters().getOrDefault(MEASURE, ""));
    }
    recorded.remove("");
    if (given != null && !recorded.isEmpty() && !recorded.contains(given)) {
      throw new CombException(
          name
              + " was made with --measure "
              + String.join(" and ", recorded)
              + "; leave out --measure "
              + given);
    } else if (given == null && recorded.size() != 1) {
      throw new CombException(
          name + " does not record one measure; give the --measure that made its lists");
    }
    return given != null ? given : recorded.iterator().next();
  }
}
