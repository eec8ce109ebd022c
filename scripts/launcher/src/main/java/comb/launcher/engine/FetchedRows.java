package comb.launcher.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.embedded.BinaryResults;
import comb.launcher.embedded.LastStep;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.exec.FetchOperator;
import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.Collector;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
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
record FetchedRows(FetchTask task) implements ReadAhead.Source {
  @Override
  public void read(Consumer<@Nullable Object[]> reader) throws HiveException, IOException {
    FetchOperator file = new FetchOperator(task.getWork(), new JobConf(task.getConf()));
    Collector plain = row -> reader.accept(values((Object[]) row));
    GenericUDTF last = LastStep.resume(task, file.getOutputObjectInspector(), plain);
    long left = task.getWork().getLimit() < 0 ? Long.MAX_VALUE : task.getWork().getLimit();
    for (InspectableObject row; left-- > 0 && (row = file.getNextRow()) != null; ) {
      Object[] fields = ((LazyBinaryStruct) row.o).getFieldsAsList().toArray();
      if (last == null) {
        plain.collect(fields);
      } else {
        last.process(fields);
      }
    }
    file.clearFetchContext();
    if (last != null) {
      last.close();
    }
  }

  private static @Nullable Object[] values(@Nullable Object[] fields) {
    for (int column = 0; column < fields.length; column++) {
      fields[column] = value(fields[column]);
    }
    return fields;
  }

  private static @Nullable Object value(@Nullable Object field) {
    if (field instanceof Text text) {
      return new String(text.getBytes(), 0, text.getLength(), UTF_8);
    } else if (field instanceof LazyBinaryArray array) {
      return value(array.getList());
    } else if (field instanceof List<?> list) {
      List<@Nullable Object> texts = new ArrayList<>(list.size());
      list.forEach(each -> texts.add(value(each)));
      return texts;
    } else if (field instanceof DoubleWritable number) {
      return number.get();
    } else if (field instanceof LongWritable number) {
      return number.get();
    }
    return field == null ? null : ((IntWritable) field).get();
  }
}
