package comb.hive.session;

import comb.common.CombException;
import comb.script.TableName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.thrift.TException;
import org.jspecify.annotations.Nullable;

/** Questions to the metastore. */
public final class Tables {
  private Tables() {}

  public static TableName name(String written) {
    return new TableName(written, SessionState.get().getCurrentDatabase());
  }

  public static @Nullable Table find(TableName name) throws HiveException {
    return Hive.get().getTable(name.database, name.table, false);
  }

  public static Table existing(TableName name) throws HiveException {
    Table found = find(name);
    if (found == null) {
      throw new CombException(
          "there is no table or view " + name + "; check the name, and where the job runs");
    }
    return found;
  }

  /** Whether the column is one of the table's partition keys, and has this value somewhere. */
  public static boolean hasPartition(Table table, String column, String value)
      throws HiveException {
    List<String> wanted = new ArrayList<>();
    table.getPartCols().forEach(key -> wanted.add(key.getName().equals(column) ? value : ""));
    try {
      return wanted.contains(value)
          && !Hive.get()
              .getMSC()
              .listPartitionNames(table.getDbName(), table.getTableName(), wanted, (short) 1)
              .isEmpty();
    } catch (TException e) {
      throw new HiveException(e);
    }
  }

  /** Only Amazon's build of Hive has this setting. */
  public static boolean areInGlue(Configuration conf) {
    return conf.get("hive.metastore.client.factory.class", "").contains("Glue");
  }

  /** By column, in order. */
  public static Map<String, String> types(List<FieldSchema> columns) {
    Map<String, String> types = new LinkedHashMap<>();
    columns.forEach(column -> types.put(column.getName(), column.getType()));
    return types;
  }
}
