package comb.script;

import comb.tables.Columns;
import comb.tables.Role;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The query that gives a table's rows under the column names that the scripts use. */
public final class RowQuery {
  private RowQuery() {}

  /**
   * {@code names} are the table's columns. A role that is optional and has no column is NULL.
   * {@code filter} is the user's own condition.
   */
  public static String of(
      TableName table, List<String> names, Columns columns, @Nullable String filter) {
    StringJoiner query = new StringJoiner(", ", "SELECT ", " FROM " + table.quoted());
    for (Role role : columns.roles) {
      int column = columns.inTable(role, names, table.toString());
      String value = column == Columns.ABSENT ? "NULL" : TableName.quote(names.get(column));
      if (role == Role.FILE) {
        value =
            "coalesce(CAST(" + value + " AS STRING), " + Literals.string(table.toString()) + ")";
      } else if (role == Role.LINE) {
        value = "CAST(" + value + " AS BIGINT)";
      } else if (role != Role.RATING && role != Role.TIME) {
        value = "CAST(" + value + " AS STRING)";
      }
      query.add(value + " AS " + TableName.quote(role.label()));
    }
    // Hive would expand a variable even inside quotes. The line end closes a comment.
    return query + (filter == null ? "" : " WHERE (" + filter.replace("${", "$\\u007B") + "\n)");
  }
}
