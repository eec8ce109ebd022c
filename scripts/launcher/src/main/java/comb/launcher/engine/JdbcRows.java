package comb.launcher.engine;

import comb.launcher.output.Nested;
import java.lang.reflect.Field;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hive.jdbc.HiveBaseResultSet;
import org.jspecify.annotations.Nullable;

/** The rows of a JDBC result. */
final class JdbcRows implements ReadAhead.Source {
  private static final Field ROW =
      FieldUtils.getDeclaredField(HiveBaseResultSet.class, "row", true);

  final List<String> columns = new ArrayList<>();

  /** Hive's, but for a nested type only its kind, such as "array". */
  final List<String> typeNames = new ArrayList<>();

  private final ResultSet rows;
  private final int[] types;

  JdbcRows(ResultSet rows) throws SQLException {
    this.rows = rows;
    ResultSetMetaData described = rows.getMetaData();
    types = new int[described.getColumnCount()];
    for (int column = 0; column < types.length; column++) {
      columns.add(described.getColumnLabel(column + 1));
      types[column] = described.getColumnType(column + 1);
      String type = described.getColumnTypeName(column + 1);
      typeNames.add(
          type.equals("decimal")
              ? "decimal(%s,%s)"
                  .formatted(described.getPrecision(column + 1), described.getScale(column + 1))
              : type.replaceFirst("^(char|varchar)$", "string"));
    }
  }

  @Override
  public void read(Consumer<@Nullable Object[]> reader) throws SQLException {
    while (rows.next()) {
      @Nullable Object[] values = new Object[types.length];
      for (int column = 0; column < types.length; column++) {
        values[column] = value(column);
      }
      reader.accept(values);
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
      case Types.DATE -> sent(column);
      case Types.TIMESTAMP -> sent(column).contains(".") ? sent(column) : sent(column) + ".0";
      default -> value.toString();
    };
  }

  /** The driver's own values move an hour that this machine's clocks skip, and days in 1582. */
  private String sent(int column) throws SQLException {
    try {
      return ((Object[]) ROW.get(rows))[column].toString();
    } catch (IllegalAccessException e) {
      throw new SQLException(e);
    }
  }
}
