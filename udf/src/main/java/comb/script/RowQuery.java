package comb.script;

import comb.tables.Columns;
import comb.tables.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The query that gives a table's rows under the column names that the scripts use. */
public final class RowQuery {
  private RowQuery() {}

  /**
   * {@code types} are by column, in the table's order. A role that is optional and has no column is
   * NULL. {@code filter} is the user's own condition.
   */
  public static String of(
      TableName table, Map<String, String> types, Columns columns, @Nullable String filter) {
    List<String> names = new ArrayList<>(types.keySet());
    StringJoiner query = new StringJoiner(", ", "SELECT ", " FROM " + table.quoted());
    for (Role role : columns.roles) {
      int column = columns.inTable(role, names, table.toString());
      String value = column == Columns.ABSENT ? "NULL" : TableName.quote(names.get(column));
      boolean isText = role != Role.RATING && role != Role.TIME && role != Role.LINE;
      if (role == Role.FILE) {
        value =
            "coalesce(CAST(" + value + " AS STRING), " + Literals.string(table.toString()) + ")";
      } else if (isText && !"binary".equals(types.get(names.get(column)))) {
        value = "CAST(" + value + " AS STRING)";
      }
      query.add(value + " AS " + TableName.quote(role.label()));
    }
    // Hive would expand a variable even inside quotes. The line end closes a comment.
    return query + (filter == null ? "" : " WHERE (" + filter.replace("${", "$\\u007B") + "\n)");
  }
}
