package comb.hive.input;

import comb.common.CombException;
import comb.hive.support.Task;
import comb.hive.support.Writables;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.RecordReader;
import org.jspecify.annotations.Nullable;

/** Gives the rows that a table's decoder makes of a split's chunks. */
final class FileRowReader implements RecordReader<NullWritable, FileRowReader.Row> {
  private final ChunkReader chunks;
  private final FileTable.Decoder decoder;
  private final long length;
  private Iterator<? extends List<?>> ready = Collections.emptyIterator();
  private boolean ended;

  /** It goes from the reader to the first function without a copy, and is never written. */
  static final class Row extends BytesWritable {
    @Nullable Object cells;

    /** What went wrong in place of this row. */
    @Nullable CombException failure;
  }

  FileRowReader(ChunkSplit split, Configuration conf) {
    FileTable table = FileTable.of(split.settings.get(TableSettings.HANDLER));
    chunks = new ChunkReader(split, table, conf);
    decoder = table.open(split.settings, Task.workers(conf));
    length = split.getLength();
  }

  @Override
  public boolean next(NullWritable key, Row row) {
    try {
      while (!ready.hasNext() && !ended) {
        Chunk chunk = chunks.next();
        ended = chunk == null;
        ready = chunk == null ? decoder.finish() : decoder.read(chunk);
      }
      row.cells = ready.hasNext() ? Writables.of(ready.next()) : null;
      return row.cells != null;
    } catch (CombException e) {
      // After a failed read, Hive drops the output of later tasks in the JVM. So the row fails.
      row.failure = e;
      return true;
    }
  }

  @Override
  public NullWritable createKey() {
    return NullWritable.get();
  }

  @Override
  public Row createValue() {
    return new Row();
  }

  @Override
  public long getPos() {
    return chunks.bytesRead;
  }

  @Override
  public float getProgress() {
    return Math.min(1, (float) chunks.bytesRead / length);
  }

  @Override
  public void close() throws IOException {
    chunks.close();
  }
}
