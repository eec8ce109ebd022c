package comb.launcher.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.FetchOperator;
import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryArray;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryStruct;
import org.apache.hadoop.hive.serde2.objectinspector.InspectableObject;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * One of the {@link BinaryResults}, read from its file. JDBC would turn the rows into Thrift's
 * columns and back, even within one process.
 */
final class FetchedRows implements ReadAhead.Source {
  private final int width;
  private final FetchOperator file;
  private long left;

  FetchedRows(FetchTask task, int width) throws HiveException {
    this.width = width;
    left = task.getWork().getLimit() < 0 ? Long.MAX_VALUE : task.getWork().getLimit();
    file = new FetchOperator(task.getWork(), new JobConf(task.getConf()));
  }

  @Override
  public @Nullable Object @Nullable [] next() throws HiveException, IOException {
    InspectableObject row = left-- > 0 ? file.getNextRow() : null;
    if (row == null) {
      file.clearFetchContext();
      return null;
    }
    @Nullable Object[] values = new Object[width];
    for (int column = 0; column < width; column++) {
      Object field = ((LazyBinaryStruct) row.o).getField(column);
      values[column] = field == null ? null : value(field);
    }
    return values;
  }

  private static Object value(Object field) {
    if (field instanceof Text text) {
      return new String(text.getBytes(), 0, text.getLength(), UTF_8);
    } else if (field instanceof LazyBinaryArray array) {
      List<@Nullable Object> texts = new ArrayList<>();
      array.getList().forEach(each -> texts.add(each == null ? null : value(each)));
      return texts;
    } else if (field instanceof DoubleWritable number) {
      return number.get();
    } else if (field instanceof LongWritable number) {
      return number.get();
    }
    return ((IntWritable) field).get();
  }
}
