package comb.hive.source;

import comb.delimited.Columns;
import comb.script.InputKind;
import comb.script.Quoting;
import org.jspecify.annotations.Nullable;

/**
 * The subquery that gives a user's table the columns of the external table that it stands in for.
 */
public final class SourceQuery {
  private SourceQuery() {}

  /** A statement that has {@code alias} in it reads this input. */
  public static String of(
      InputKind input, UserRows rows, Columns columns, @Nullable String filter, String alias) {
    String name = Quoting.string(rows.label);
    String chosen = "(" + RowQuery.of(rows, columns, filter) + ")";
    String from = " FROM " + chosen + " " + alias;
    switch (input) {
      case RATINGS:
        return String.format(
            "(SELECT read_ratings(%s, %s, `user`, item, rating, `time`)%s)",
            name, columns.isStrength(rows.names()), from);
      case TITLES:
        // An item that is not offered keeps its title, but the rows that are chosen have the say.
        String others =
            filter == null
                ? ""
                : " UNION ALL SELECT item, title, false AS offered FROM ("
                    + RowQuery.of(rows, columns, null)
                    + ") others";
        return String.format(
            "(SELECT item, coalesce(only_title(%1$s, item, min(%2$s), max(%2$s)), min(nullif(title, ''))) AS title,"
                + " max(offered) AS offered FROM (SELECT item, title, true AS offered%3$s%4$s) mentioned"
                + " WHERE item <> '' GROUP BY item)",
            name, "IF(offered AND title <> '', title, NULL)", from, others);
      default:
        return "(SELECT file, 0L AS position, coalesce(line, 1L) AS line, text" + from + ")";
    }
  }

  /** As {@link #of}, for the external table over the files. */
  public static String ofFiles(InputKind input, String table) {
    return input == InputKind.TITLES
        ? "(SELECT item, title, true AS offered FROM " + table + ")"
        : table;
  }

  /** The rows of (item, best) for lists that were saved. */
  public static String ofLists(UserRows rows, @Nullable String filter, String alias) {
    return String.format(
        "(SELECT item, saved_list(similar_item, score, co_raters) AS best FROM (%s) %s GROUP BY item)",
        rows.select(
            "CAST(item AS STRING) AS item, CAST(similar_item AS STRING) AS similar_item, score, co_raters",
            filter),
        alias);
  }
}
