package comb.hive.save;

import comb.common.CombException;
import comb.hive.session.Tables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.thrift.TException;
import org.jspecify.annotations.Nullable;

/**
 * What the variable {@code partition} names: the part of a saved table to replace, or all of it.
 */
final class SavedPartition {
  private static final Pattern PAIR =
      Pattern.compile("\\s*([A-Za-z]\\w*)\\s*=\\s*(['\"]?)([^'\"\\p{Cntrl}]{1,200}?)\\2\\s*");

  private final Map<String, String> values = new LinkedHashMap<>();

  /** Each is as in {@code dt=2027-01-01} or {@code dt=2027-01-01,country=fr}. */
  SavedPartition(List<String> written) {
    for (String each : written) {
      for (String pair : each.split("[,/](?=\\s*\\w+\\s*=)", -1)) {
        Matcher form = PAIR.matcher(pair);
        if (!form.matches()
            || values.put(form.group(1).toLowerCase(Locale.ROOT), form.group(3)) != null) {
          throw new CombException(
              "--partition must be NAME=VALUE with a name that is given once, as in dt=2027-01-01, got "
                  + CombException.quote(pair));
        }
      }
    }
  }

  boolean isWholeTable() {
    return values.isEmpty();
  }

  /** For a new table. */
  List<FieldSchema> keys() {
    return values.keySet().stream()
        .map(key -> new FieldSchema(key, "string", null))
        .collect(Collectors.toList());
  }

  void refuseAsKeys(List<FieldSchema> columns) {
    for (String column : Tables.types(columns).keySet()) {
      if (values.containsKey(column)) {
        throw new CombException(
            "the result has a column " + column + " already; give --partition another name");
      }
    }
  }

  /** What would be replaced, as if it were a table of its own; null if it is not there yet. */
  @Nullable Table in(Table table) throws HiveException {
    Set<String> keys = Tables.types(table.getPartCols()).keySet();
    if (!keys.equals(values.keySet())) {
      throw new CombException(
          "%s.%s%s",
          table.getDbName(),
          table.getTableName(),
          keys.isEmpty()
              ? " has no partitions; leave out --partition, or give --save another name"
              : " is partitioned; give --partition " + String.join("=VALUE,", keys) + "=VALUE");
    }
    if (isWholeTable()) {
      return table;
    }
    try {
      Partition found =
          Hive.get().getMSC().getPartition(table.getDbName(), table.getTableName(), ordered(table));
      Table part = new Table(table.getTTable().deepCopy());
      part.getTTable().setSd(found.getSd());
      part.getTTable().setParameters(found.getParameters());
      return part;
    } catch (NoSuchObjectException e) {
      return null;
    } catch (TException e) {
      throw new HiveException(e);
    }
  }

  /** In one call to the metastore. {@code part} is as {@link #in} gives it. */
  void publish(Table part, boolean isNew) throws HiveException, TException {
    int now = (int) TimeUnit.MILLISECONDS.toSeconds(System.currentTimeMillis());
    Partition partition =
        new Partition(
            ordered(part),
            part.getDbName(),
            part.getTableName(),
            now,
            0,
            part.getTTable().getSd(),
            part.getParameters());
    if (isNew) {
      Hive.get().getMSC().add_partition(partition);
    } else {
      Hive.get().getMSC().alter_partition(part.getDbName(), part.getTableName(), partition, null);
    }
  }

  private List<String> ordered(Table table) {
    return table.getPartCols().stream()
        .map(key -> values.get(key.getName()))
        .collect(Collectors.toList());
  }

  /** For the end of a table's name in a message. */
  @Override
  public String toString() {
    return isWholeTable() ? "" : values.toString().replaceAll("^\\{(.*)\\}$", " ($1)");
  }
}
