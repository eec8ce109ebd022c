package comb.hive.source;

import comb.script.InputKind;
import comb.script.Quoting;
import comb.typed.Schema;
import java.util.StringJoiner;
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
      Object maxBadLines,
      boolean isWide) {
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
      return titles(name, schema, from, filter == null ? null : RowQuery.of(rows, schema, null));
    }
    String pieces =
        String.format(
            "(SELECT read_ratings(%s, %s, `user`, item, rating, `time`)%s)",
            name, schema.areStrengths, from);
    return input == InputKind.RATING_PIECES
        ? pieces
        : String.format(
            "(SELECT `user`, item, rating%s FROM (SELECT list_ratings(block) FROM (SELECT %s(piece, %s) AS block"
                + " FROM %s pieces GROUP BY shard) shards) listed)",
            isWide ? ", `time`" : "",
            isWide ? "pack_timed_ratings" : "pack_ratings",
            maxBadLines,
            pieces);
  }

  /** An item that is not offered keeps its title, but the rows that are chosen have the say. */
  private static String titles(
      String name, Schema schema, String fromChosen, @Nullable String all) {
    StringJoiner details = new StringJoiner(", ", ", map(", ") AS details");
    StringJoiner checks = new StringJoiner(" AND ").add(agreement(name, "name"));
    StringBuilder columns = new StringBuilder("SELECT item, nullif(title, '') AS name");
    for (int at = 0; at < schema.others.size(); at++) {
      details.add(Quoting.string(schema.others.get(at).name)).add(settled("value" + at));
      checks.add(agreement(name, "value" + at));
      columns.append(", nullif(other" + at + ", '') AS value" + at);
    }
    return String.format(
        "(SELECT item, %s AS title%s, max(is_chosen) AS offered"
            + " FROM (%s, true AS is_chosen%s%s) mentioned WHERE item <> '' GROUP BY item HAVING %s)",
        settled("name"),
        schema.columns.wantsOthers ? details : "",
        columns,
        fromChosen,
        all == null
            ? ""
            : " UNION ALL " + columns + ", false AS is_chosen FROM (" + all + ") others",
        checks);
  }

  private static String settled(String column) {
    return String.format("coalesce(min(IF(is_chosen, %s, NULL)), min(%1$s))", column);
  }

  private static String agreement(String table, String column) {
    return String.format(
        "require(min(%1$s) <=> max(%1$s), concat(%2$s, ': item \\'', item,"
            + " '\\' is listed twice, as \\'', min(%1$s), '\\' and as \\'', max(%1$s), '\\'; keep one'))",
        "IF(is_chosen, " + column + ", NULL)", table);
  }

  /** As {@link #of}, for the external table over the files. */
  static String ofFiles(InputKind input, String table, boolean isWide) {
    return input == InputKind.TITLES
        ? "(SELECT item, title, "
            + (isWide ? "details, " : "")
            + "true AS offered FROM "
            + table
            + ")"
        : table;
  }
}
