package comb.hive.script;

import comb.common.CombException;
import comb.hive.input.FileList;
import comb.script.TableName;
import java.io.IOException;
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
      refuseFilesAt(new Path(database.getLocationUri(), name.table), session);
    } else if (Tables.mayRead(session.defined("read"), name) || holdsInputFiles(earlier, session)) {
      throw new CombException(name + " is an input of this job" + REMEDY);
    } else if (earlier.isView()
        || earlier.isTemporary()
        || !name.toString().equals(earlier.getProperty(MARK))) {
      throw new CombException(name + " exists, and Comb did not make it" + REMEDY);
    } else if (!session.defined("job").equals(earlier.getProperty("comb.job"))) {
      throw otherColumns();
    }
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

  /** Hive would replace them, though they may belong to an external table. */
  private void refuseFilesAt(Path folder, Session session) throws IOException {
    FileSystem system = folder.getFileSystem(session.conf);
    if (system.exists(folder)
        && system.listStatus(folder, path -> !path.getName().startsWith(".")).length > 0) {
      throw new CombException(
          name + " would be kept in " + folder + ", which holds files" + REMEDY);
    }
  }

  private static boolean holdsInputFiles(Table table, Session session) throws IOException {
    Path folder = table.getPath();
    for (Path list : Run.files(new Run(session).input("*/*"), session.conf)) {
      if (folder != null && FileList.load(list.getParent(), session.conf).hasFileUnder(folder)) {
        return true;
      }
    }
    return false;
  }
}
