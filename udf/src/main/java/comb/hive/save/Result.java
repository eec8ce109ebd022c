package comb.hive.save;

import comb.common.CombException;
import comb.hive.session.Tables;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.FetchOperator;
import org.apache.hadoop.hive.ql.io.orc.OrcFile;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.FetchWork;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.JsonSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.InspectableObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;

/** The rows of a job's last SELECT, which Hive has written to a file for its client to fetch. */
public final class Result {
  final List<FieldSchema> columns;
  private final FetchWork work;
  private final JobConf conf;
  private final long expected;

  /** Takes each row as a list of its values. */
  private interface Sink {
    void add(List<Object> row) throws IOException, SerDeException;
  }

  /** {@code produced} is the rows that the tasks say they wrote. */
  public Result(QueryPlan plan, long produced, Configuration conf) {
    columns = plan.getResultSchema().getFieldSchemas();
    work = plan.getFetchTask().getWork();
    this.conf = new JobConf(conf);
    expected = work.getLimit() < 0 ? produced : Math.min(produced, work.getLimit());
  }

  /** The client will get no rows. */
  void withhold() {
    work.setLimit(0);
  }

  /** A table does not get what only a page needs: the last columns, and rows with a remark. */
  static List<FieldSchema> saved(List<FieldSchema> columns) {
    int page = new ArrayList<>(Tables.types(columns).keySet()).indexOf("remark") - 1;
    return page < 0 ? columns : columns.subList(0, page);
  }

  /** Gives the number of rows. */
  long writeOrc(Path file) throws IOException, HiveException {
    FetchOperator rows = new FetchOperator(work, conf);
    int width = saved(columns).size();
    org.apache.hadoop.hive.ql.io.orc.Writer out =
        OrcFile.createWriter(file, OrcFile.writerOptions(conf).inspector(named(rows, width)));
    AtomicLong skipped = new AtomicLong();
    copy(
        rows,
        row -> {
          if (width < row.size() && row.get(width + 1) != null) {
            skipped.incrementAndGet();
          } else {
            out.addRow(width < row.size() ? row.subList(0, width) : row);
          }
        });
    out.close();
    long written = OrcFile.createReader(file, OrcFile.readerOptions(conf)).getNumberOfRows();
    checkCount(written + skipped.get());
    return written;
  }

  void writeJsonLines(OutputStream out) throws IOException, HiveException {
    FetchOperator rows = new FetchOperator(work, conf);
    ObjectInspector type = named(rows, columns.size());
    Properties schema = new Properties();
    schema.setProperty(
        "columns", columns.stream().map(FieldSchema::getName).collect(Collectors.joining(",")));
    schema.setProperty(
        "columns.types",
        columns.stream().map(FieldSchema::getType).collect(Collectors.joining(":")));
    AbstractSerDe json = new JsonSerDe();
    try {
      json.initialize(conf, schema, null);
    } catch (SerDeException e) {
      throw new HiveException(e);
    }
    copy(
        rows,
        row -> {
          Text line = (Text) json.serialize(row, type);
          out.write(line.getBytes(), 0, line.getLength());
          out.write('\n');
        });
  }

  /** In the file, the columns have only numbers for names. */
  private ObjectInspector named(FetchOperator rows, int width) {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        columns.stream().limit(width).map(FieldSchema::getName).collect(Collectors.toList()),
        ((StructObjectInspector) rows.getOutputObjectInspector())
            .getAllStructFieldRefs().stream()
                .limit(width)
                .map(StructField::getFieldObjectInspector)
                .collect(Collectors.toList()));
  }

  private void copy(FetchOperator rows, Sink sink) throws IOException, HiveException {
    long count = 0;
    try {
      for (InspectableObject row;
          count != work.getLimit() && (row = rows.getNextRow()) != null;
          count++) {
        sink.add(((StructObjectInspector) row.oi).getStructFieldsDataAsList(row.o));
      }
      checkCount(count);
    } catch (SerDeException e) {
      throw new HiveException(e);
    } finally {
      rows.clearFetchContext();
    }
  }

  private void checkCount(long written) {
    if (written != expected) {
      throw new CombException(
          "the query gave "
              + expected
              + " rows, but "
              + written
              + " arrived, so nothing was kept; run the job again");
    }
  }
}
