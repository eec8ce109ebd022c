package comb.hive.save;

import comb.hive.support.Writables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.io.orc.OrcFile;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/** The new folder for one save, such as {@code picks-comb-1f0c9a7e44d2}. */
final class SaveFolder {
  private static final Pattern NAME = Pattern.compile("(\\w+)-comb-\\p{XDigit}{12}");

  /** The names that {@link #take} gives. */
  static final String FILE_NAMES = "comb-\\p{XDigit}{12}(-\\d+)?\\.orc";

  /** In a table's place in the name of the folder that the tasks write to. */
  static final String DRAFT = "_draft";

  final Path path;
  final List<FileStatus> files = new ArrayList<>();
  long rows;
  private final String random = random();
  private final Configuration conf;
  private final FileSystem system;

  SaveFolder(Path parent, String table, Configuration conf) throws IOException {
    this.conf = conf;
    system = parent.getFileSystem(conf);
    path = system.makeQualified(new Path(parent, table + "-comb-" + random));
  }

  /** Moves the files in. Without any, one that has no rows still has the columns. */
  void take(List<FileStatus> written, List<FieldSchema> columns) throws IOException {
    system.mkdirs(path);
    for (FileStatus each : written) {
      rows += OrcFile.createReader(each.getPath(), OrcFile.readerOptions(conf)).getNumberOfRows();
      if (!system.rename(each.getPath(), next())) {
        throw new IOException("cannot move " + each.getPath());
      }
      files.add(system.getFileStatus(next()));
    }
    if (files.isEmpty()) {
      StringJoiner type = new StringJoiner(",", "struct<", ">");
      columns.forEach(column -> type.add(column.getName() + ":" + column.getType()));
      OrcFile.WriterOptions options = OrcFile.writerOptions(conf);
      OrcFile.createWriter(next(), options.inspector(Writables.inspector(type.toString()))).close();
      files.add(system.getFileStatus(next()));
    }
  }

  void copy(Path extras) throws IOException {
    FileSystem from = extras.getFileSystem(conf);
    for (FileStatus each : from.exists(extras) ? from.listStatus(extras) : new FileStatus[0]) {
      FileUtil.copy(from, each.getPath(), system, path, false, conf);
    }
  }

  /** No statement of Hive's would give a file such a name. */
  private Path next() {
    return new Path(path, "comb-" + random + (files.isEmpty() ? "" : "-" + files.size()) + ".orc");
  }

  boolean holds(Table table) {
    return table.getPath() != null && table.getPath().getName().equals(path.getName());
  }

  void discard() throws IOException {
    system.delete(path, true);
  }

  static String random() {
    return UUID.randomUUID().toString().substring(24);
  }

  /** Null unless a save has named the folder. */
  static @Nullable String tableOf(Path folder) {
    Matcher name = NAME.matcher(folder.getName());
    return name.matches() ? name.group(1) : null;
  }
}
