package comb.launcher.engine;

import comb.launcher.output.Nested;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a JDBC result. */
final class JdbcRows implements ReadAhead.Source {
  final List<String> columns = new ArrayList<>();
  private final ResultSet rows;
  private final int[] types;

  JdbcRows(ResultSet rows) throws SQLException {
    this.rows = rows;
    ResultSetMetaData described = rows.getMetaData();
    types = new int[described.getColumnCount()];
    for (int column = 0; column < types.length; column++) {
      columns.add(described.getColumnLabel(column + 1));
      types[column] = described.getColumnType(column + 1);
    }
  }

  @Override
  public @Nullable Object @Nullable [] next() throws SQLException {
    if (!rows.next()) {
      return null;
    }
    @Nullable Object[] values = new Object[types.length];
    for (int column = 0; column < types.length; column++) {
      values[column] = value(column);
    }
    return values;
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
