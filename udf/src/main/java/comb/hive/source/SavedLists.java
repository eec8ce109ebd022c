package comb.hive.source;

import comb.common.CombException;
import comb.hive.session.JobVariables;
import comb.hive.session.Planning;
import comb.hive.session.Session;
import comb.hive.session.Tables;
import comb.script.Domain;
import comb.script.Quoting;
import comb.script.TableName;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Partition;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/**
 * A table of lists that stands in for the self-join. Only Hive can tell which partitions a
 * condition chooses, so each row gets the measure of its own, or fails with the reason.
 */
final class SavedLists {
  private static final List<String> COLUMNS =
      Arrays.asList("item", "similar_item", "score", "co_raters");

  /** A statement that reads it has this name in it. */
  final String name;

  final Planning planning;
  private final TableName table;
  private final @Nullable String given;

  /** The partitions that can be used, by their measure. */
  private final Map<String, StringJoiner> usable = new TreeMap<>();

  /** The others, by the reason. */
  private final Map<String, StringJoiner> refused = new TreeMap<>();

  SavedLists(
      TableName table,
      @Nullable String filter,
      String name,
      Session session,
      JobVariables variables)
      throws HiveException {
    this.table = table;
    this.name = name;
    given = session.given.last("measure");
    UserRows rows = Sources.ofTable(table, session.conf);
    if (!rows.types.keySet().containsAll(COLUMNS)) {
      throw new CombException(
          "%s lacks one of the columns %s; give --lists a table that similar --save made",
          table, String.join(", ", COLUMNS));
    }
    planning = rows.planning(filter);
    String columns =
        "CAST(item AS STRING) AS item, CAST(similar_item AS STRING) AS similar_item, score, co_raters, "
            + measure(Tables.existing(table), rows.select("1", filter), session.conf)
            + " AS measure";
    session.define(
        "source.lists",
        String.format(
            "(SELECT item, saved_list(similar_item, score, co_raters) AS best, measure"
                + " FROM (%s) %s GROUP BY item, measure)",
            rows.select(columns, filter), name));
    variables.let(
        "measure", Domain.TEXT, usable.size() == 1 ? usable.keySet().iterator().next() : given);
  }

  /** In HiveQL. A view is judged by the saved lists that {@code query} may read through it. */
  private String measure(Table found, String query, HiveConf conf) throws HiveException {
    if (found.isView()) {
      Sources.propertiesRead(query, conf).stream()
          .filter(properties -> properties.containsKey("comb.measure"))
          .forEach(properties -> judge(properties, ""));
      boolean isUnclear = usable.isEmpty() == refused.isEmpty();
      if (given == null && (usable.size() > 1 || isUnclear)) {
        throw new CombException(
            table + " does not record one measure; give the --measure that made its lists");
      } else if (given != null && isUnclear) {
        return Quoting.string(given);
      }
    } else if (found.isPartitioned()) {
      for (Partition each : Hive.get().getPartitions(found)) {
        judge(each.getParameters(), String.join("\n", each.getValues()));
      }
    } else {
      judge(found.getParameters(), "");
    }
    if (usable.isEmpty() && !refused.isEmpty()) {
      throw new CombException(refused.keySet().iterator().next());
    } else if (refused.isEmpty() && usable.size() < 2) {
      return Quoting.string(String.join("", usable.keySet()));
    }
    String when =
        found.getPartCols().stream()
            .map(key -> "CAST(" + TableName.quote(key.getName()) + " AS STRING)")
            .collect(Collectors.joining(", ", " WHEN concat_ws('\\n', ", ") IN "));
    StringBuilder cases = new StringBuilder("CASE");
    usable.forEach(
        (measure, keys) -> cases.append(when + keys + " THEN " + Quoting.string(measure)));
    refused.forEach((reason, keys) -> cases.append(when + keys + " THEN " + failing(reason)));
    return cases + " ELSE " + failing(table + " has just changed; run the job again") + " END";
  }

  private static String failing(String reason) {
    return "CAST(require(false, " + Quoting.string(reason) + ") AS STRING)";
  }

  private void judge(Map<String, String> properties, String partition) {
    String recorded = properties.getOrDefault("comb.measure", "");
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
    String verdict = reason != null ? table + reason : given == null ? recorded : given;
    (reason == null ? usable : refused)
        .computeIfAbsent(verdict, first -> new StringJoiner(", ", "(", ")"))
        .add(Quoting.string(partition));
  }
}
