package comb.hive.script;

import comb.common.CombException;
import comb.script.TableName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** Questions to the metastore. */
final class Tables {
  private Tables() {}

  static TableName name(String written) {
    return new TableName(written, currentDatabase());
  }

  static @Nullable Table find(TableName name) throws HiveException {
    return Hive.get().getTable(name.database, name.table, false);
  }

  static Table get(TableName name) throws HiveException {
    Table table = find(name);
    if (table == null) {
      throw new CombException(
          "there is no table or view " + name + "; check the name, and where the job runs");
    }
    return table;
  }

  /** By column, in order. */
  static Map<String, String> types(Table table) {
    Map<String, String> types = new LinkedHashMap<>();
    table.getAllCols().forEach(column -> types.put(column.getName(), column.getType()));
    return types;
  }

  /** The tables and views that a query may read, also through views. */
  static List<Table> readBy(String query) throws HiveException {
    List<Table> tables = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Deque<TableName> pending = new ArrayDeque<>(TableName.mentionedIn(query, currentDatabase()));
    while (!pending.isEmpty()) {
      TableName next = pending.remove();
      Table table = seen.add(next.toString()) ? find(next) : null;
      if (table != null) {
        tables.add(table);
        pending.addAll(
            TableName.mentionedIn(
                table.isView() ? table.getViewExpandedText() : "", next.database));
      }
    }
    return tables;
  }

  private static String currentDatabase() {
    return SessionState.get().getCurrentDatabase();
  }
}
