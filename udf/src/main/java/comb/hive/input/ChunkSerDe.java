package comb.hive.input;

import comb.hive.support.Writables;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeStats;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Writable;

/** Shows a {@link Chunk} as a row. Hive's text SerDe would cut it at a \001 and read \N as NULL. */
public final class ChunkSerDe extends AbstractSerDe {
  @Override
  @SuppressWarnings("deprecation")
  public void initialize(Configuration conf, Properties table) {}

  /** The only one that Hive 4 has. */
  @Override
  public void initialize(Configuration conf, Properties table, Properties partition) {}

  @Override
  public Object deserialize(Writable chunk) {
    return ((Chunk) chunk).row;
  }

  @Override
  public ObjectInspector getObjectInspector() {
    return Writables.inspector(Chunk.COLUMNS);
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return Chunk.class;
  }

  @Override
  public Writable serialize(Object row, ObjectInspector inspector) throws SerDeException {
    throw new SerDeException("a table of chunks can only be read");
  }

  @Override
  public SerDeStats getSerDeStats() {
    return new SerDeStats();
  }
}
