package comb.launcher.engine;

import comb.launcher.Failure;
import comb.launcher.output.Nested;
import comb.launcher.output.Rows;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JDBC result as {@link Rows}. */
final class JdbcRows implements Rows {
  private final ResultSet rows;
  private final List<String> columns = new ArrayList<>();
  private final int[] types;
  private final Function<SQLException, String> explain;

  JdbcRows(ResultSet rows, Function<SQLException, String> explain) throws SQLException {
    this.explain = explain;
    this.rows = rows;
    ResultSetMetaData described = rows.getMetaData();
    types = new int[described.getColumnCount()];
    for (int column = 0; column < types.length; column++) {
      columns.add(described.getColumnLabel(column + 1));
      types[column] = described.getColumnType(column + 1);
    }
  }

  @Override
  public List<String> columns() {
    return columns;
  }

  @Override
  public boolean next(@Nullable Object[] values) {
    try {
      if (!rows.next()) {
        return false;
      }
      for (int column = 0; column < types.length; column++) {
        values[column] = value(column);
      }
      return true;
    } catch (SQLException e) {
      throw new Failure(explain.apply(e));
    }
  }

  private @Nullable Object value(int column) throws SQLException {
    Object value = rows.getObject(column + 1);
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return value;
    }
    return switch (types[column]) {
      case Types.ARRAY, Types.STRUCT, Types.JAVA_OBJECT -> new Nested(value.toString());
      case Types.BINARY -> Base64.getEncoder().encodeToString((byte[]) value);
      default -> value.toString();
    };
  }
}
