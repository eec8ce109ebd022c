package comb.hive.source;

import comb.common.CombException;
import comb.hive.session.JobVariables;
import comb.hive.session.Planning;
import comb.hive.session.Session;
import comb.hive.session.Tables;
import comb.script.Domain;
import comb.script.Quoting;
import comb.script.TableName;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Partition;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/**
 * A table of lists that stands in for the self-join. Only Hive can tell which partitions a
 * condition chooses, so each row gets the measure and the folder of its own, or fails with the
 * reason.
 */
final class SavedLists {
  private static final String MEASURE = "comb.measure";

  final Planning planning;
  private final TableName table;
  private final String from;
  private final @Nullable String given;

  /** The partitions that can be used, by their measure. */
  private final Map<String, StringJoiner> usable = new TreeMap<>();

  /** The others, by the reason. */
  private final Map<String, StringJoiner> refused = new TreeMap<>();

  /** By their partition, in HiveQL. */
  private final Map<String, String> folders = new TreeMap<>();

  /** Otherwise --fill must guess the bestsellers from all the lists. */
  private boolean haveBestsellers = true;

  /** A statement that reads it has {@code name} in it. */
  SavedLists(
      TableName table,
      @Nullable String filter,
      String name,
      Session session,
      JobVariables variables)
      throws HiveException {
    this.table = table;

    given = session.given.last("measure");
    UserRows rows = Sources.ofTable(table, session.conf);
    rows.require(
        "give --lists a table that similar --save made",
        "item",
        "similar_item",
        "score",
        "co_raters");
    planning = rows.planning(filter);
    Table found = Tables.existing(table);
    String key =
        found.getPartCols().stream()
            .map(column -> ", CAST(" + TableName.quote(column.getName()) + " AS STRING)")
            .collect(Collectors.joining("", "concat_ws('\\n', ''", ")"));
    String columns =
        "CAST(item AS STRING) AS item, CAST(similar_item AS STRING) AS similar_item, score, co_raters, "
            + measure(found, key, rows.select("1", filter), session.conf);
    StringJoiner folder = new StringJoiner(", ", "map(", ")[" + key + "]").setEmptyValue("''");
    folders.forEach((partition, path) -> folder.add(partition).add(path));
    haveBestsellers &=
        !folders.isEmpty() && !folders.containsValue("''") && rows.types.containsKey("rank");
    String rank = haveBestsellers ? "rank, " : "";
    from =
        " FROM ("
            + rows.select(rank + columns + " AS measure, " + folder + " AS folder", filter)
            + ") "
            + name;
    variables.let(
        "measure", Domain.TEXT, usable.size() == 1 ? usable.keySet().iterator().next() : given);
  }

  /**
   * For {@code ${source.lists}}. Only the lists of {@code rated} items get a vote, so if those are
   * known, the others keep just one row, for the script's checks.
   */
  String query(String rated) {
    return "(SELECT item, saved_list(similar_item, score, co_raters) AS best, measure, max(folder) AS folder"
        + from
        + (haveBestsellers && !rated.isEmpty() ? " WHERE rank = 1 OR item IN " + rated : "")
        + " GROUP BY item, measure)";
  }

  /** In HiveQL. A view is judged by the saved lists that {@code query} may read through it. */
  private String measure(Table found, String key, String query, HiveConf conf)
      throws HiveException {
    if (found.isView()) {
      for (ReadEntity read : Sources.read(query, conf)) {
        Partition part = read.getPartition();
        Table whole = read.getTable();
        if (part != null && part.getParameters().containsKey(MEASURE)) {
          judge(part.getParameters(), part.getDataLocation(), "");
        } else if (whole != null && whole.getProperty(MEASURE) != null) {
          judge(whole.getParameters(), whole.getPath(), "");
        }
      }
      boolean isUnclear = usable.isEmpty() == refused.isEmpty();
      if (given == null && (usable.size() > 1 || isUnclear)) {
        throw new CombException(
            table + " does not record one measure; give the --measure that made its lists");
      } else if (given != null && isUnclear) {
        return Quoting.string(given);
      }
    } else if (found.isPartitioned()) {
      for (Partition each : Hive.get().getPartitions(found)) {
        judge(
            each.getParameters(),
            each.getDataLocation(),
            "\n" + String.join("\n", each.getValues()));
      }
    } else {
      judge(found.getParameters(), found.getPath(), "");
    }
    if (usable.isEmpty() && !refused.isEmpty()) {
      throw new CombException(refused.keySet().iterator().next());
    } else if (refused.isEmpty() && usable.size() < 2) {
      return Quoting.string(String.join("", usable.keySet()));
    }
    String when = " WHEN " + key + " IN ";
    StringBuilder cases = new StringBuilder("CASE");
    usable.forEach(
        (measure, keys) -> cases.append(when + keys + " THEN " + Quoting.string(measure)));
    refused.forEach((reason, keys) -> cases.append(when + keys + " THEN " + failing(reason)));
    return cases + " ELSE " + failing(table + " has just changed; run the job again") + " END";
  }

  private static String failing(String reason) {
    return "CAST(require(false, " + Quoting.string(reason) + ") AS STRING)";
  }

  private void judge(Map<String, String> properties, Path folder, String partition) {
    String recorded = properties.getOrDefault(MEASURE, "");
    haveBestsellers &= properties.containsKey("comb.is_saved");
    String reason = null;
    if (Stream.of("movie", "movie_file", "item", "item_file")
        .anyMatch(choice -> !properties.getOrDefault("comb." + choice, "").isEmpty())) {
      reason =
          " has a part that was saved with -m, and so lacks most lists; save it again without -m, or choose another with --lists-where";
    } else if (recorded.isEmpty() && given == null) {
      reason = " does not record a measure; give the --measure that made its lists";
    } else if (!recorded.isEmpty() && given != null && !recorded.equals(given)) {
      reason = " was made with --measure " + recorded + "; leave out --measure " + given;
    }
    // Of a view that reads several saves, nobody can tell which gives a row.
    folders.merge(
        Quoting.string(partition),
        Quoting.string(Objects.toString(folder, "")),
        (one, other) -> "''");
    String verdict = reason != null ? table + reason : given == null ? recorded : given;
    (reason == null ? usable : refused)
        .computeIfAbsent(verdict, first -> new StringJoiner(", ", "(", ")"))
        .add(Quoting.string(partition));
  }
}
