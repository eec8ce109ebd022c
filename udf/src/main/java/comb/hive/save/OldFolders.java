package comb.hive.save;

import comb.hive.session.Tables;
import comb.script.Account;
import comb.script.TableName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.thrift.TException;

/**
 * Removes the folders that saves have left. A query fixes its folders when it compiles, and skips
 * in silence one that has gone. So a folder goes only when no table points to it, and nothing in it
 * has changed for a day.
 */
final class OldFolders {
  /** Written just before a folder is replaced, so that its day starts then. */
  static final String REPLACING = "_replacing";

  /** Written just after, which shows that no table can have taken it to another database. */
  static final String REPLACED = "_replaced";

  private static final String OWN_FILES = "(?s)[._].*|" + SaveFolder.FILE_NAMES;
  private static final long KEPT_MILLISECONDS = TimeUnit.DAYS.toMillis(1);

  private final TableName name;
  private final FileSystem system;

  /** By their names, which are random, and so the same however a path is spelled. */
  private final Map<String, FileStatus> unused = new HashMap<>();

  private OldFolders(TableName name, FileSystem system) {
    this.name = name;
    this.system = system;
  }

  static void mark(Path folder, String mark, Configuration conf) throws IOException {
    folder.getFileSystem(conf).create(new Path(folder, mark), true).close();
  }

  /** Looks beside the folder that the table of this name has just got. */
  static void remove(Path saved, TableName name, Configuration conf, Account account)
      throws IOException, HiveException, TException {
    OldFolders folders = new OldFolders(name, saved.getFileSystem(conf));
    for (FileStatus folder : folders.find(saved)) {
      folders.remove(folder.getPath(), account);
    }
  }

  /** The cheapest questions come first, since most saves find nothing. */
  private List<FileStatus> find(Path saved) throws IOException, HiveException, TException {
    for (FileStatus each : system.listStatus(saved.getParent())) {
      if (each.isDirectory() && isCombs(each.getPath())) {
        unused.put(each.getPath().getName(), each);
      }
    }
    unused.remove(saved.getName());
    IMetaStoreClient metastore = Hive.get().getMSC();
    if (Tables.existing(name).isPartitioned()) {
      metastore
          .listPartitions(name.database, name.table, (short) -1)
          .forEach(partition -> spare(partition.getSd()));
    }
    for (FileStatus folder : new ArrayList<>(unused.values())) {
      if (lastChange(folder) > System.currentTimeMillis() - KEPT_MILLISECONDS) {
        unused.remove(folder.getPath().getName());
      }
    }
    spareTablesOf(name.database, metastore);
    boolean mayHaveMoved = false;
    for (FileStatus folder : unused.values()) {
      mayHaveMoved |= !isLeftBehind(folder.getPath());
    }
    for (String database : mayHaveMoved ? metastore.getAllDatabases() : new ArrayList<String>()) {
      spareTablesOf(database, metastore);
    }
    return new ArrayList<>(unused.values());
  }

  /** Another table's folder may be known only to another metastore. Format 1 had plain names. */
  private boolean isCombs(Path folder) throws IOException {
    String table = SaveFolder.tableOf(folder);
    return name.table.equals(table)
        || ((table != null || folder.getName().equals(name.table)) && isLeftBehind(folder));
  }

  private boolean isLeftBehind(Path folder) throws IOException {
    return SaveFolder.DRAFT.equals(SaveFolder.tableOf(folder))
        || system.exists(new Path(folder, REPLACED));
  }

  private void spareTablesOf(String database, IMetaStoreClient metastore) throws TException {
    if (!unused.isEmpty()) {
      metastore
          .getTableObjectsByName(database, metastore.getAllTables(database))
          .forEach(table -> spare(table.getSd()));
    }
  }

  private void spare(StorageDescriptor storage) {
    if (storage != null && storage.getLocation() != null) {
      Arrays.stream(storage.getLocation().split("/", -1)).forEach(unused::remove);
    }
  }

  /** S3 has no time for a folder. */
  private long lastChange(FileStatus entry) throws IOException {
    long last = 0;
    for (FileStatus child :
        entry.isDirectory() ? system.listStatus(entry.getPath()) : new FileStatus[0]) {
      last = Math.max(last, lastChange(child));
    }
    return last > 0 ? last : entry.getModificationTime();
  }

  /** It removes no file that Comb cannot show to be its own. */
  private void remove(Path folder, Account account) throws IOException {
    if (SaveFolder.DRAFT.equals(SaveFolder.tableOf(folder))
        || system.listStatus(folder, file -> !file.getName().matches(OWN_FILES)).length == 0) {
      system.delete(folder, true);
      return;
    }
    // Under the table's plain name, a later CREATE TABLE would take the files for its own.
    Path aside = folder.suffix("-before-" + SaveFolder.random());
    account.note(
        "the files that a saved table had before are in "
            + (system.rename(folder, aside) ? aside : folder)
            + "; remove them if you do not need them");
  }
}
