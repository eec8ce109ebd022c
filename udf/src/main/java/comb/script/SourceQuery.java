package comb.script;

/**
 * The subquery that gives a user's table the columns of the external table that it stands in for.
 */
public final class SourceQuery {
  private SourceQuery() {}

  /** {@code rows} is a {@link RowQuery}. */
  public static String of(InputKind input, TableName table, String rows) {
    String name = Quoting.string(table.toString());
    String from = " FROM (" + rows + ") given";
    switch (input) {
      case RATINGS:
        return "(SELECT read_ratings(" + name + ", `user`, item, rating, `time`)" + from + ")";
      case TITLES:
        return "(SELECT item, only_title("
            + name
            + ", item, min(title), max(title)) AS title"
            + from
            + " WHERE item <> '' AND title <> '' GROUP BY item)";
      default:
        return "(SELECT file, 0L AS position, coalesce(line, 1L) AS line, text" + from + ")";
    }
  }
}
