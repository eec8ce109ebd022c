package comb.hive.input;

import comb.common.Bytes;
import java.io.DataInput;
import java.io.DataOutput;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/** One row of a chunk table. It goes from the reader to the first function without a copy. */
public final class Chunk implements Writable {
  /**
   * The file's name, the chunk's offset in the file's text, the start of that text (from which a
   * task in mid-file learns the layout), and the chunk's whole lines. All text is UTF-8.
   */
  static final String COLUMNS = "struct<file:string,position:bigint,head:binary,text:binary>";

  private final Text file = new Text();
  private final LongWritable position = new LongWritable();
  final List<Object> row = Arrays.asList(file, position, new BytesWritable(), new BytesWritable());

  /** The bytes must start their arrays. */
  void set(String name, long offset, Bytes head, Bytes text) {
    file.set(name);
    position.set(offset);
    row.set(2, new BytesWritable(head.array, head.to));
    row.set(3, new BytesWritable(text.array, text.to));
  }

  @Override
  public void write(DataOutput out) {
    throw new UnsupportedOperationException("a chunk stays in the task that read it");
  }

  @Override
  public void readFields(DataInput in) {
    throw new UnsupportedOperationException("a chunk stays in the task that read it");
  }
}
