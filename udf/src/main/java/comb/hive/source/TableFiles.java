package comb.hive.source;

import comb.delimited.Columns;
import comb.delimited.Role;
import comb.hive.input.FileFinder;
import comb.hive.input.InputFile;
import comb.hive.session.QuerySettings;
import comb.hive.session.Tables;
import comb.hive.support.Task;
import comb.typed.Schema;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.FileUtils;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.FilterOperator;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.plan.FetchWork;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files of a table that are no more than its rows. Where tasks take turns, Hive would
 * hand those rows over one by one on one core, while the reader of files uses them all.
 */
final class TableFiles {
  private static final String ORC = "org.apache.hadoop.hive.ql.io.orc.OrcInputFormat";
  private static final String PARQUET =
      "org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat";

  private TableFiles() {}

  /** Empty if Hive must read the table. {@code schema} is how it would be read. */
  static List<InputFile> of(
      UserRows rows, @Nullable String filter, Schema schema, Columns columns, HiveConf conf)
      throws IOException {
    Table table = rows.table;
    // An authorizer must see a table in a statement, and so must the site's strict checks.
    if (table == null
        || !Task.runsLocally(conf)
        || conf.getBoolean(Task.AUTHORIZATION, false)
        || QuerySettings.isStrict(conf)
        || conf.getBoolean("hive.strict.checks.no.partition.filter", false)
        || !isPlain(table, schema)) {
      return Collections.emptyList();
    }
    FileFinder finder = new FileFinder(conf, table.getPath(), null, null);
    for (Path folder : folders(rows.select("*", filter), conf)) {
      FileSystem system = folder.getFileSystem(conf);
      for (FileStatus each :
          system.exists(folder)
              ? system.listStatus(folder, FileUtils.HIDDEN_FILES_PATH_FILTER)
              : new FileStatus[0]) {
        if (each.isDirectory()) {
          return Collections.emptyList();
        }
        finder.addAs(each.getPath().toString(), each.getPath().toString());
      }
    }
    Set<String> names = Tables.types(table.getCols()).keySet();
    return finder.files().stream().allMatch(file -> file.isReadAs(schema, names, columns, conf))
        ? finder.files()
        : Collections.emptyList();
  }

  /**
   * Hive gives some types in a form of its own, moves Parquet's timestamps between zones, and old
   * dates between calendars.
   */
  private static boolean isPlain(Table table, Schema schema) {
    String format = String.valueOf(table.getSd().getInputFormat());
    String types = Schema.NUMBERS + "|string";
    String times = types + "|date" + (format.equals(ORC) ? "|timestamp" : "");
    return (format.equals(ORC) || format.equals(PARQUET))
        && !table.isNonNative()
        && !"true".equalsIgnoreCase(table.getProperty("transactional"))
        && schema.chosen.entrySet().stream()
            .allMatch(
                each -> each.getValue().type.matches(each.getKey() == Role.TIME ? times : types));
  }

  /** None unless Hive itself would answer the query by fetching whole folders. */
  private static List<Path> folders(String query, HiveConf given) throws IOException {
    HiveConf conf = new HiveConf(given);
    conf.set("hive.fetch.task.conversion", "minimal");
    conf.set("hive.fetch.task.conversion.threshold", "-1");
    // This is what drops a condition that the choice of partitions has met.
    conf.set("hive.optimize.constant.propagation", "true");
    try {
      BaseSemanticAnalyzer analysis = Sources.analyse(query, tree -> {}, conf, false);
      FetchWork fetch = analysis.getFetchTask().getWork();
      if (analysis.getRootTasks().isEmpty() && !hasFilter(fetch.getSource())) {
        return fetch.isPartitioned()
            ? fetch.getPartDir()
            : Collections.singletonList(fetch.getTblDir());
      }
    } catch (ParseException | SemanticException mistake) {
      // Hive reports it when it reads the table.
    }
    return Collections.emptyList();
  }

  private static boolean hasFilter(Operator<?> step) {
    return step instanceof FilterOperator
        || step.getChildOperators().stream().anyMatch(TableFiles::hasFilter);
  }
}
