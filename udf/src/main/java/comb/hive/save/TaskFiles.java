package comb.hive.save;

import comb.common.CombException;
import comb.hive.session.Counts;
import comb.hive.session.Tables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.exec.OperatorFactory;
import org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcInputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcSerde;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.serde2.JsonSerDe;
import org.apache.hadoop.mapred.TextInputFormat;

/**
 * The files into which the tasks of a SELECT write its rows, beside those for the client. Hive
 * keeps only what each task's successful attempt wrote. No statement could ask for both, or keep
 * the columns' names without making a table.
 */
final class TaskFiles {
  static final int AS_ORC = 1;
  static final int AS_JSON = 2;

  private final Path folder;
  private final TableDesc format;

  /** Hive counts the rows of each destination under its number. The client's is 0. */
  private final int destination;

  private int parts;

  private TaskFiles(Path folder, TableDesc format, int destination) {
    this.folder = folder;
    this.format = format;
    this.destination = destination;
  }

  static TaskFiles orc(Path folder, List<FieldSchema> columns) {
    Properties properties = properties(OrcSerde.class, columns);
    // ORC's dictionaries and zlib would halve the files, but double the time of a large save.
    properties.setProperty("orc.dictionary.key.threshold", "0");
    properties.setProperty("orc.compress", "SNAPPY");
    return new TaskFiles(
        folder, new TableDesc(OrcInputFormat.class, OrcOutputFormat.class, properties), AS_ORC);
  }

  static TaskFiles jsonLines(Path folder, List<FieldSchema> columns) {
    Properties properties = properties(JsonSerDe.class, columns);
    return new TaskFiles(
        folder,
        new TableDesc(TextInputFormat.class, HiveIgnoreKeyTextOutputFormat.class, properties),
        AS_JSON);
  }

  private static Properties properties(Class<?> serDe, List<FieldSchema> columns) {
    Map<String, String> types = Tables.types(columns);
    Properties properties = new Properties();
    properties.setProperty("serialization.lib", serDe.getName());
    properties.setProperty("columns", String.join(",", types.keySet()));
    properties.setProperty("columns.types", String.join(":", types.values()));
    return properties;
  }

  /** Each branch of a UNION has a sink of its own, and so gets a folder of its own. */
  void addBeside(FileSinkOperator sink) {
    FileSinkDesc files = new FileSinkDesc(new Path(folder, "_" + parts++), format, false);
    files.setDestTableId(destination);
    OperatorFactory.getAndMakeChild(files, sink.getSchema(), sink.getParentOperators().get(0));
  }

  List<FileStatus> list(Configuration conf) throws IOException {
    FileSystem system = folder.getFileSystem(conf);
    List<FileStatus> files = new ArrayList<>();
    for (int part = 0; part < parts; part++) {
      Path each = new Path(folder, "_" + part);
      if (system.exists(each)) {
        Collections.addAll(files, system.listStatus(each, file -> file.getName().matches("\\d.*")));
      }
    }
    files.removeIf(file -> file.getLen() == 0);
    return files;
  }

  void check(long arrived, Counts counts) {
    if (arrived != counts.written(destination)) {
      throw new CombException(
          "the query gave %s rows, but %s arrived, so nothing was kept; run the job again",
          counts.written(destination), arrived);
    }
  }
}
