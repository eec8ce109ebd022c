package comb.hive.source;

import comb.delimited.Columns;
import comb.script.InputKind;
import comb.script.Quoting;
import org.jspecify.annotations.Nullable;

/**
 * The subquery that gives a user's table the columns of the external table that it stands in for.
 */
final class SourceQuery {
  private static final String PIECES =
      "(SELECT read_ratings(%s, %s, `user`, item, rating, `time`)%s)";

  private static final String RATINGS =
      "(SELECT list_ratings(block) FROM (SELECT pack_ratings(piece, %s) AS block"
          + " FROM %s pieces GROUP BY shard) shards)";

  /** An item that is not offered keeps its title, but the rows that are chosen have the say. */
  private static final String TITLES =
      "(SELECT item, coalesce(min(chosen), min(title)) AS title, max(offered) AS offered FROM ("
          + "SELECT item, nullif(title, '') AS title, nullif(title, '') AS chosen, true AS offered%s%s"
          + ") mentioned WHERE item <> '' GROUP BY item"
          + " HAVING require(min(chosen) <=> max(chosen), concat(%s, ': item \\'', item,"
          + " '\\' is listed twice, as \\'', min(chosen), '\\' and as \\'', max(chosen), '\\'; keep one')))";

  private static final String NOT_OFFERED =
      " UNION ALL SELECT item, nullif(title, '') AS title, CAST(NULL AS STRING) AS chosen,"
          + " false AS offered FROM (%s) others";

  private static final String CHUNKS =
      "(SELECT file, 0L AS position, coalesce(line, 1L) AS line, text%s)";

  private static final String LINES =
      "(SELECT file, coalesce(line, 1L) + above AS line, part AS text%s LATERAL VIEW posexplode("
          + "split(regexp_replace(text, '\\\\r?\\\\n\\\\z', ''), '\\\\r?\\\\n')) parts AS above, part)";

  private SourceQuery() {}

  /** A statement that has {@code alias} in it reads this input. */
  static String of(
      InputKind input,
      UserRows rows,
      Columns columns,
      @Nullable String filter,
      String alias,
      Object maxBadLines) {
    String name = Quoting.string(rows.label);
    String from = " FROM (" + RowQuery.of(rows, columns, filter) + ") " + alias;
    if (input.isRatings()) {
      String pieces = String.format(PIECES, name, columns.isStrength(rows.names()), from);
      return input == InputKind.RATINGS ? String.format(RATINGS, maxBadLines, pieces) : pieces;
    } else if (input.isText()) {
      return input == InputKind.LINES ? String.format(LINES, from) : String.format(CHUNKS, from);
    }
    String others =
        filter == null ? "" : String.format(NOT_OFFERED, RowQuery.of(rows, columns, null));
    return String.format(TITLES, from, others, name);
  }

  /** As {@link #of}, for the external table over the files. */
  static String ofFiles(InputKind input, String table) {
    return input == InputKind.TITLES
        ? "(SELECT item, title, true AS offered FROM " + table + ")"
        : table;
  }
}
