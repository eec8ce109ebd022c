package comb.hive.save;

import comb.script.TableName;
import java.io.IOException;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/** The new folder for one save, such as {@code picks-comb-1f0c9a7e44d2}. */
final class SaveFolder {
  private static final Pattern NAME = Pattern.compile("(\\w+)-comb-\\p{XDigit}{12}");

  final Path path;
  private final FileSystem system;
  private final Path file;
  private long rows;

  SaveFolder(Path parent, TableName name, Configuration conf) throws IOException {
    String random = random();
    system = parent.getFileSystem(conf);
    path = system.makeQualified(new Path(parent, name.table + "-comb-" + random));
    // No statement of Hive's would give a file this name.
    file = new Path(path, "comb-" + random + ".orc");
  }

  void write(Result result) throws IOException, HiveException {
    rows = result.writeOrc(file);
  }

  long rows() {
    return rows;
  }

  FileStatus status() throws IOException {
    return system.getFileStatus(file);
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
