package comb.hive.source;

import comb.delimited.Columns;
import comb.delimited.Role;
import comb.hive.support.Writables;
import comb.script.Quoting;
import comb.script.TableName;
import comb.typed.Field;
import comb.typed.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** The query that gives a table's rows under the column names that the scripts use. */
final class RowQuery {
  private RowQuery() {}

  /** Any column of numbers could be the rating. */
  static Schema schema(UserRows rows, Columns columns) {
    List<Field> fields = new ArrayList<>();
    rows.types.forEach((name, type) -> add(new Field(new String[0], name, type), fields));
    return new Schema(
        rows.label,
        fields,
        columns,
        doubts -> doubts.removeIf(field -> !field.type.matches(Schema.NUMBERS)));
  }

  private static void add(Field field, List<Field> fields) {
    fields.add(field);
    if (field.type.startsWith("struct<")) {
      for (StructField each :
          ((StructObjectInspector) Writables.inspector(field.type)).getAllStructFieldRefs()) {
        String type = each.getFieldObjectInspector().getTypeName();
        add(new Field(field.path, each.getFieldName(), type), fields);
      }
    }
  }

  /** A role that is optional and has no column is NULL. {@code filter} is the user's condition. */
  static String of(UserRows rows, Schema schema, @Nullable String filter) {
    StringJoiner query = new StringJoiner(", ");
    for (Role role : schema.columns.roles) {
      Field field = schema.chosen.get(role);
      String value = field == null ? "NULL" : column(field);
      query.add(converted(value, role, rows.label) + " AS " + TableName.quote(role.label()));
    }
    for (Field field : schema.others) {
      String text = converted(column(field), Role.TEXT, "");
      // Hive spells a boolean in capitals, and files do not.
      text = field.type.equals("boolean") ? "lower(" + text + ")" : text;
      query.add(text + " AS other" + schema.others.indexOf(field));
    }
    return rows.select(query.toString(), filter);
  }

  private static String column(Field field) {
    return Arrays.stream(field.path).map(TableName::quote).collect(Collectors.joining("."));
  }

  private static String converted(String value, Role role, String table) {
    switch (role) {
      case LISTED_ITEM:
        return "as_item(" + value + ")";
      case LINE:
        return "CAST(" + value + " AS BIGINT)";
      case FILE:
        return "coalesce(CAST(" + value + " AS STRING), " + Quoting.string(table) + ")";
      default:
        return role == Role.TITLE || role == Role.TEXT ? "CAST(" + value + " AS STRING)" : value;
    }
  }
}
