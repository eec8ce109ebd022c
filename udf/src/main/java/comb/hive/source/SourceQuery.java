package comb.hive.source;

import comb.script.InputKind;
import comb.script.Quoting;
import comb.typed.Schema;
import org.jspecify.annotations.Nullable;

/**
 * The subquery that gives a user's table the columns of the external table that it stands in for.
 */
final class SourceQuery {
  private SourceQuery() {}

  /** A statement that has {@code alias} in it reads this input. */
  static String of(
      InputKind input,
      UserRows rows,
      Schema schema,
      @Nullable String filter,
      String alias,
      Object maxBadLines) {
    String name = Quoting.string(rows.label);
    String from = " FROM (" + RowQuery.of(rows, schema, filter) + ") " + alias;
    if (input == InputKind.TEXT_CHUNKS) {
      return "(SELECT file, 0L AS position, coalesce(line, 1L) AS line, text" + from + ")";
    } else if (input == InputKind.LINES) {
      return String.format(
          "(SELECT file, coalesce(line, 1L) + above AS line, part AS text%s LATERAL VIEW posexplode("
              + "split(regexp_replace(text, '\\\\r?\\\\n\\\\z', ''), '\\\\r?\\\\n')) parts AS above, part)",
          from);
    } else if (input == InputKind.TITLES) {
      return titles(name, from, filter == null ? null : RowQuery.of(rows, schema, null));
    }
    String pieces =
        String.format(
            "(SELECT read_ratings(%s, %s, `user`, item, rating, `time`)%s)",
            name, schema.areStrengths, from);
    return input == InputKind.RATING_PIECES
        ? pieces
        : String.format(
            "(SELECT list_ratings(block) FROM (SELECT pack_ratings(piece, %s) AS block"
                + " FROM %s pieces GROUP BY shard) shards)",
            maxBadLines, pieces);
  }

  /** An item that is not offered keeps its title, but the rows that are chosen have the say. */
  private static String titles(String name, String fromChosen, @Nullable String all) {
    String others =
        " UNION ALL SELECT item, title, string(NULL) AS chosen, false AS offered FROM (";
    return String.format(
        "(SELECT item, coalesce(min(chosen), min(nullif(title, ''))) AS title, max(offered) AS offered"
            + " FROM (SELECT item, title, nullif(title, '') AS chosen, true AS offered%s%s) mentioned"
            + " WHERE item <> '' GROUP BY item"
            + " HAVING require(min(chosen) <=> max(chosen), concat(%s, ': item \\'', item,"
            + " '\\' is listed twice, as \\'', min(chosen), '\\' and as \\'', max(chosen), '\\'; keep one')))",
        fromChosen, all == null ? "" : others + all + ") others", name);
  }

  /** As {@link #of}, for the external table over the files. */
  static String ofFiles(InputKind input, String table) {
    return input == InputKind.TITLES
        ? "(SELECT item, title, true AS offered FROM " + table + ")"
        : table;
  }
}
