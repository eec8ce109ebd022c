package comb.hive.input;

import comb.common.CombException;
import comb.hive.support.Writables;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeStats;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link FileRowReader.Row} to Hive, whose text SerDe would cut it at \001 and read \N as
 * NULL.
 */
public final class FileTableSerDe extends AbstractSerDe {
  private String columns = "";

  @Override
  @SuppressWarnings("deprecation")
  public void initialize(Configuration conf, Properties table) throws SerDeException {
    try {
      columns = FileTable.of(table.getProperty(TableSettings.HANDLER)).columns(table);
    } catch (CombException e) {
      throw new SerDeException(e);
    }
  }

  /** The only one that Hive 4 has. */
  @Override
  public void initialize(Configuration conf, Properties table, Properties partition)
      throws SerDeException {
    initialize(conf, table);
  }

  @Override
  public @Nullable Object deserialize(Writable row) {
    FileRowReader.Row read = (FileRowReader.Row) row;
    if (read.failure != null) {
      throw read.failure;
    }
    return read.cells;
  }

  @Override
  public ObjectInspector getObjectInspector() {
    return Writables.inspector("struct<" + columns + ">");
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return FileRowReader.Row.class;
  }

  @Override
  public Writable serialize(Object row, ObjectInspector inspector) throws SerDeException {
    throw new SerDeException("a table over your files can only be read");
  }

  @Override
  public SerDeStats getSerDeStats() {
    return new SerDeStats();
  }
}
