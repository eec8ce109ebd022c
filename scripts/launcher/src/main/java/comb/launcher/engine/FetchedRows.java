package comb.launcher.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.hive.recommend.OfferRows;
import comb.launcher.embedded.BinaryResults;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.apache.hadoop.hive.ql.exec.FetchOperator;
import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryArray;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryStruct;
import org.apache.hadoop.hive.serde2.objectinspector.InspectableObject;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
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
  private final FetchOperator file;
  private final Queue<@Nullable Object[]> ready = new ArrayDeque<>();
  private final @Nullable OfferRows expander;
  private long left;

  FetchedRows(FetchTask task) throws HiveException {
    left = task.getWork().getLimit() < 0 ? Long.MAX_VALUE : task.getWork().getLimit();
    file = new FetchOperator(task.getWork(), new JobConf(task.getConf()));
    expander = BinaryResults.hasPackedOffers(task) ? new OfferRows() : null;
    if (expander != null) {
      expander.initialize((StructObjectInspector) file.getOutputObjectInspector());
      expander.setCollector(row -> add((Object[]) row));
    }
  }

  @Override
  public @Nullable Object @Nullable [] next() throws HiveException, IOException {
    while (ready.isEmpty()) {
      InspectableObject row = left-- > 0 ? file.getNextRow() : null;
      if (row == null) {
        file.clearFetchContext();
        return null;
      }
      Object[] fields = ((LazyBinaryStruct) row.o).getFieldsAsList().toArray();
      if (expander == null) {
        add(fields);
      } else {
        expander.process(fields);
      }
    }
    return ready.remove();
  }

  private void add(@Nullable Object[] fields) {
    for (int column = 0; column < fields.length; column++) {
      fields[column] = value(fields[column]);
    }
    ready.add(fields);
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
