package comb.hive.script;

import comb.common.CombException;
import comb.hive.input.FileList;
import comb.script.TableName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/**
 * The table that the variable {@code save} names. Comb's tables carry their own name as a mark, so
 * a copy, or one that the user has renamed, counts as the user's.
 */
final class SavedTable {
  private static final String MARK = "comb.saved_as";
  private static final String REMEDY = "; give --save another name";

  /** What Hive calls the files of one query's result, or in a transactional table their folders. */
  private static final Pattern WRITTEN =
      Pattern.compile("[._].*|(?!.*_copy_).*\\d{6}_\\d+.*|(base|delta)_\\d+.*");

  final TableName name;

  /** Comb's earlier table of this name, if there is one. */
  final @Nullable Table earlier;

  /** Refuses a name that the job must not write to. */
  SavedTable(Session session, String written) throws IOException, HiveException {
    name = Tables.name(written);
    Database database = Hive.get().getDatabase(name.database);
    if (database == null) {
      throw new CombException(
          "there is no database " + name.database + "; make it with CREATE DATABASE");
    }
    earlier = Tables.find(name);
    if (earlier == null) {
      // They may be those of an external table.
      refuseFiles(
          new Path(database.getLocationUri(), name.table), file -> !file.startsWith("."), session);
      return;
    }
    if (isInput(earlier, session)) {
      throw new CombException(name + " is an input of this job" + REMEDY);
    }
    if (earlier.isView()
        || earlier.isTemporary()
        || !name.toString().equals(earlier.getProperty(MARK))
        || !earlier.getPath().getName().equals(name.table)) {
      throw new CombException(name + " exists, and Comb did not make it as it is" + REMEDY);
    }
    if (!session.defined("job").equals(earlier.getProperty("comb.job"))) {
      throw otherColumns();
    }
    refuseFiles(earlier.getPath(), file -> !WRITTEN.matcher(file).matches(), session);
  }

  /** Others' queries rely on the columns, and no one statement could replace them with the rows. */
  void checkColumns(Table result) {
    if (earlier != null
        && !Tables.types(earlier).toString().equals(Tables.types(result).toString())) {
      throw otherColumns();
    }
  }

  String properties(Session session) {
    return String.format(
        "TBLPROPERTIES ('%s' = '%s', 'comb.job' = '%s', 'comb.run_id' = '%s', %s)",
        MARK, name, session.defined("job"), session.defined("run_id"), session.defined("settings"));
  }

  private CombException otherColumns() {
    return new CombException(
        name + " holds a result with other columns" + REMEDY + ", or drop the table");
  }

  /** Hive replaces everything in a table's folder. */
  private void refuseFiles(Path folder, Predicate<String> isForeign, Session session)
      throws IOException {
    FileSystem system = folder.getFileSystem(session.conf);
    for (FileStatus file : system.exists(folder) ? system.listStatus(folder) : new FileStatus[0]) {
      if (isForeign.test(file.getPath().getName())) {
        throw new CombException(
            "saving "
                + name
                + " would replace "
                + file.getPath()
                + ", which is not Comb's"
                + REMEDY);
      }
    }
  }

  /** By its name, or because an input lies in its folder. */
  private static boolean isInput(Table table, Session session) throws IOException, HiveException {
    List<Path> places = new ArrayList<>();
    for (Table read : Tables.readBy(session.defined("read"))) {
      if (read.getFullyQualifiedName().equals(table.getFullyQualifiedName())) {
        return true;
      }
      places.add(read.getPath());
    }
    for (Path list : Run.files(new Run(session).input("*/*"), session.conf)) {
      places.addAll(FileList.load(list.getParent(), session.conf).paths());
    }
    return table.getPath() != null
        && places.stream()
            .filter(Objects::nonNull)
            .anyMatch(place -> folder(place).startsWith(folder(table.getPath())));
  }

  private static String folder(Path path) {
    return path.toUri().getPath() + "/";
  }
}
