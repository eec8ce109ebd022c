package comb.hive.save;

import comb.common.CombException;
import comb.hive.session.Counts;
import comb.hive.session.Policy;
import comb.hive.session.Tables;
import comb.script.Account;
import comb.script.Figure;
import comb.script.TableName;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.TableType;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.io.orc.OrcInputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcSerde;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.thrift.TException;
import org.jspecify.annotations.Nullable;

/**
 * The table that the variable {@code save} names. The rows go to a new folder, and then one call to
 * the metastore sets location and settings together. So whenever the job is killed, the table is
 * the old one or the new one, whole. The same goes for one of its partitions.
 */
final class SavedTable {
  private static final String STRICT = "hive.strict.managed.tables";
  private static final String REMEDY = "; give --save another name";

  private final TableName name;
  private final SavedPartition partition;
  private final Map<String, String> settings;
  private final HiveConf conf;

  /** Of the table that had this name when the job started. */
  private final @Nullable Path location;

  /** The rest is known once the result has compiled. */
  private @Nullable Path draft;

  private @Nullable TaskFiles written;
  private List<FieldSchema> columns = Collections.emptyList();

  SavedTable(TableName name, SavedPartition partition, Map<String, String> settings, HiveConf conf)
      throws HiveException {
    this.partition = partition;
    this.name = name;
    this.settings = settings;
    this.conf = conf;
    Table earlier = Tables.find(name);
    location = earlier == null ? null : earlier.getPath();
  }

  /** Refuses to replace a table that is read, or the folder that holds one of the paths. */
  void refuseAsInput(String read, List<Path> paths) {
    String folder = location == null ? null : location.toUri().getPath() + "/";
    if (name.toString().equals(read)
        || (folder != null
            && paths.stream()
                .anyMatch(path -> (path.toUri().getPath() + "/").startsWith(folder)))) {
      throw new CombException(name + " is an input of this job" + REMEDY);
    }
  }

  /**
   * Gives the table or partition that would be replaced, if any, and refuses one that is not this
   * job's.
   */
  @Nullable Table check() throws IOException, HiveException {
    Path parent = parent();
    Policy.checkSaving(name);
    Wildcards.refuse(parent, conf);
    if (Tables.areInGlue(conf) && !parent.toString().matches("s3[an]?:.*")) {
      throw new CombException(
          "Glue would keep the name %s, but its rows in %s would end with the cluster; run CREATE DATABASE shop LOCATION 's3://BUCKET/shop', and save as shop.%s",
          name, parent, name.table);
    }
    Table whole = Tables.find(name);
    if (whole == null) {
      return null;
    } else if (!new SaveRecord(whole).isSavedAs(name)) {
      throw new CombException(name + " exists, and Comb did not make it" + REMEDY);
    }
    Table earlier = partition.in(whole);
    String change = earlier == null ? null : new SaveRecord(earlier).change(name, conf);
    if (change != null) {
      throw new CombException(name.toString() + partition + " exists, and " + change + REMEDY);
    } else if (!Objects.equals(settings.get("job"), whole.getProperty(SaveRecord.JOB))) {
      throw new CombException(
          name + " holds the result of another job" + REMEDY + ", or drop the table");
    }
    return earlier;
  }

  /** Beside the table, so that the files can be moved in without a copy. */
  TaskFiles draft(List<FieldSchema> described) throws IOException, HiveException {
    columns = described;
    checkColumns();
    draft = new SaveFolder(parent(), SaveFolder.DRAFT, conf).path;
    written = TaskFiles.orc(draft, columns);
    return written;
  }

  /** If that fails, a later save removes it. */
  void removeDraft() {
    try {
      if (draft != null) {
        draft.getFileSystem(conf).delete(draft, true);
      }
    } catch (IOException e) {
      SessionState.getConsole().logInfo("cannot remove " + draft + ": " + e);
    }
  }

  /** {@code extras} may be a folder of files to keep beside the rows. */
  void replace(Counts counts, Account account, Path extras) throws IOException, HiveException {
    TaskFiles rows = Objects.requireNonNull(written);
    SaveFolder folder =
        new SaveFolder(
            partition.isWholeTable() ? parent() : partitioned().getPath(), name.table, conf);
    Table earlier;
    try {
      folder.take(rows.list(conf), columns);
      folder.copy(extras);
      rows.check(folder.rows, counts);
      // Again, and as late as can be: the job may have run for hours.
      earlier = check();
      checkColumns();
      if (earlier != null) {
        OldFolders.mark(earlier.getPath(), OldFolders.REPLACING, conf);
      }
    } catch (IOException | FSError e) {
      folder.discard();
      throw new CombException(
          "cannot write %s (%s); check its permissions and the free space there",
          folder.path, e.getMessage());
    } catch (RuntimeException | HiveException e) {
      folder.discard();
      throw e;
    }
    Table table = earlier == null ? newTable() : new Table(earlier.getTTable().deepCopy());
    if (earlier != null && earlier.getCols().size() < columns.size()) {
      table.setFields(columns);
    }
    if (!partition.isWholeTable()) {
      table.setPartCols(Tables.existing(name).getPartCols());
    }
    table.setDataLocation(folder.path);
    new SaveRecord(table).write(name, settings, folder);
    publish(table, earlier == null, folder);
    account.note("the result is in the table " + name + partition);
    account.expect(Figure.SAVED);
    account.add(Figure.SAVED.label, folder.rows);
    try {
      if (earlier != null) {
        OldFolders.mark(earlier.getPath(), OldFolders.REPLACED, conf);
      }
      OldFolders.remove(folder.path, name, conf, account);
      if (!partition.isWholeTable()) {
        OldFolders.remove(folder.path.getParent(), name, conf, account);
      }
    } catch (IOException | HiveException | TException e) {
      account.note(
          "cannot remove the earlier files of "
              + name
              + " ("
              + e.getMessage()
              + "); remove them yourself");
    }
  }

  /** Makes the table if need be. Another job may be making it too, for another partition. */
  private Table partitioned() throws IOException, HiveException {
    if (Tables.find(name) == null) {
      Table table = newTable();
      table.setPartCols(partition.keys());
      table.setDataLocation(new SaveFolder(parent(), name.table, conf).path);
      new SaveRecord(table).claim(name, settings);
      Hive.get().createTable(table, true);
    }
    // Before anything is put into its folder.
    check();
    return Tables.existing(name);
  }

  /** A later release may add columns at the end, which no query by name can notice. */
  private void checkColumns() throws HiveException {
    partition.refuseAsKeys(columns);
    Table whole = Tables.find(name);
    if (whole != null) {
      int shared =
          whole.isPartitioned() ? columns.size() : Math.min(columns.size(), whole.getCols().size());
      if (!Tables.types(whole.getCols())
          .toString()
          .equals(Tables.types(columns.subList(0, shared)).toString())) {
        // Others' queries rely on the columns.
        throw new CombException(
            name + " holds a result with other columns" + REMEDY + ", or drop the table");
      }
    }
  }

  private void publish(Table table, boolean isNew, SaveFolder folder)
      throws IOException, HiveException {
    try {
      if (!partition.isWholeTable()) {
        partition.publish(table, isNew);
      } else if (isNew) {
        Hive.get().createTable(table);
      } else {
        Hive.get().getMSC().alter_table(name.database, name.table, table.getTTable());
      }
    } catch (HiveException | TException e) {
      // The call may have worked all the same, so the rows go only if another's table is there.
      Table whole = isNew ? Tables.find(name) : null;
      Table winner = whole == null ? null : partition.in(whole);
      if (winner != null && !folder.holds(winner)) {
        folder.discard();
        throw new CombException("another session has just made " + name + partition + REMEDY);
      }
      if (winner == null) {
        throw new CombException(
            "the metastore did not confirm that %s was saved (%s); the rows are in %s",
            name, e.getMessage(), folder.path);
      }
    }
  }

  /**
   * It is managed, so that DROP TABLE removes its files, unless the site allows that only for
   * transactional tables. Hive 4 makes it external in any case, and then still removes them.
   */
  private Table newTable() throws HiveException {
    Table table = new Table(name.database, name.table);
    table.setFields(columns);
    table.setSerializationLib(OrcSerde.class.getName());
    table.setInputFormatClass(OrcInputFormat.class.getName());
    table.setOutputFormatClass(OrcOutputFormat.class.getName());
    table.setProperty("transactional", "false");
    if (allowsOnlyTransactional()) {
      table.setTableType(TableType.EXTERNAL_TABLE);
      table.setProperty("EXTERNAL", "TRUE");
      table.setProperty("external.table.purge", "true");
    }
    return table;
  }

  private boolean allowsOnlyTransactional() throws HiveException {
    try {
      return conf.getBoolean(STRICT, false)
          || Boolean.parseBoolean(Hive.get().getMSC().getConfigValue(STRICT, "false"));
    } catch (TException e) {
      throw new HiveException(e);
    }
  }

  /**
   * The folder that has the table's, or else where Hive puts the database's tables. For the default
   * one, it ignores the recorded location.
   */
  private Path parent() throws HiveException {
    if (location != null) {
      return location.getParent();
    }
    Database database = Hive.get().getDatabase(name.database);
    if (database == null) {
      throw new CombException(
          "there is no database " + name.database + "; make it with CREATE DATABASE");
    }
    String root =
        StringUtils.firstNonBlank(
            conf.get("hive.metastore.warehouse.external.dir"),
            conf.get("hive.metastore.warehouse.dir"));
    return new Path(
        name.database.equals("default")
            ? root
            : StringUtils.firstNonBlank(
                database.getLocationUri(), root + "/" + name.database + ".db"));
  }
}
