package comb.hive.save;

import comb.common.CombException;
import comb.hive.session.Policy;
import comb.hive.session.Tables;
import comb.hive.source.Sources;
import comb.script.Account;
import comb.script.JobKind;
import comb.script.TableName;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.io.orc.OrcInputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcSerde;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.thrift.TException;
import org.jspecify.annotations.Nullable;

/**
 * The table that the variable {@code save} names. The rows go to a new folder, and then one call to
 * the metastore sets location and settings together. So whenever the job is killed, the table is
 * the old one or the new one, whole. The same goes for one of its partitions.
 */
final class SavedTable {
  private static final String REMEDY = "; give --save another name";

  private final TableName name;
  private final SavedPartition partition;
  private final JobKind job;
  private final HiveConf conf;

  /** Of the table that had this name when the job started. */
  private final @Nullable Path location;

  SavedTable(TableName name, SavedPartition partition, JobKind job, HiveConf conf)
      throws HiveException {
    this.partition = partition;
    this.name = name;
    this.job = job;
    this.conf = conf;
    Table earlier = Tables.find(name);
    location = earlier == null ? null : earlier.getPath();
  }

  /** {@code read} is as in {@code shop.orders}. */
  void refuseAsInput(String read) {
    if (name.toString().equals(read)) {
      throw new CombException(name + " is an input of this job" + REMEDY);
    }
  }

  /** Refuses to replace the folder that holds an input. */
  void refuseAround(@Nullable Path input) {
    if (location != null
        && input != null
        && (input.toUri().getPath() + "/").startsWith(location.toUri().getPath() + "/")) {
      refuseAsInput(name.toString());
    }
  }

  /**
   * Gives the table or partition that would be replaced, if any, and refuses one that is not this
   * job's.
   */
  @Nullable Table check() throws IOException, HiveException {
    Path home = home();
    Policy.checkSaving(name);
    Wildcards.refuse(location == null ? home : location.getParent(), conf);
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
    } else if (!job.label().equals(whole.getProperty(SaveRecord.JOB))) {
      throw otherColumns();
    }
    return earlier;
  }

  void replace(Result result, Map<String, String> settings, Account account)
      throws IOException, HiveException {
    List<FieldSchema> columns = Result.saved(result.columns);
    Path parent = location == null ? home() : location.getParent();
    if (!partition.isWholeTable()) {
      parent =
          location == null
              ? createPartitioned(columns, new SaveFolder(parent, name, conf).path)
              : location;
    }
    SaveFolder folder = new SaveFolder(parent, name, conf);
    Table earlier;
    try {
      folder.write(result);
      // Again, and as late as can be: the job may have run for hours.
      earlier = check();
      checkColumns(columns);
      if (earlier != null) {
        OldFolders.mark(earlier.getPath(), OldFolders.REPLACING, conf);
      }
    } catch (IOException | FSError e) {
      folder.discard();
      throw new CombException(
          "cannot write "
              + folder.path
              + " ("
              + e.getMessage()
              + "); check its permissions and the free space there");
    } catch (RuntimeException | HiveException e) {
      folder.discard();
      throw e;
    }
    Table table = earlier == null ? newTable(columns) : new Table(earlier.getTTable().deepCopy());
    if (earlier != null && earlier.getCols().size() < columns.size()) {
      table.setFields(columns);
    }
    if (!partition.isWholeTable()) {
      table.setPartCols(Sources.existing(name).getPartCols());
    }
    table.setDataLocation(folder.path);
    new SaveRecord(table).write(name, job, settings, folder);
    publish(table, earlier == null, folder);
    account.note("the result is in the table " + name + partition);
    try {
      if (earlier != null) {
        OldFolders.mark(earlier.getPath(), OldFolders.REPLACED, conf);
      }
      OldFolders.remove(folder.path, name, conf, account);
    } catch (IOException | HiveException | TException e) {
      account.note(
          "cannot remove the earlier files of "
              + name
              + " ("
              + e.getMessage()
              + "); remove them yourself");
    }
  }

  /** Gives its folder. Another job may be making it too, for another partition. */
  private Path createPartitioned(List<FieldSchema> columns, Path folder) throws HiveException {
    Table table = newTable(columns);
    table.setPartCols(partition.keys());
    table.setDataLocation(folder);
    new SaveRecord(table).claim(name, job);
    if (Tables.find(name) == null) {
      Hive.get().createTable(table, true);
    }
    return folder;
  }

  /** A later release may add columns at the end, which no query by name can notice. */
  void checkColumns(List<FieldSchema> columns) throws HiveException {
    partition.refuseAsKeys(columns);
    Table whole = Tables.find(name);
    if (whole != null) {
      int shared =
          whole.isPartitioned() ? columns.size() : Math.min(columns.size(), whole.getCols().size());
      if (!Tables.types(whole.getCols())
          .toString()
          .equals(Tables.types(columns.subList(0, shared)).toString())) {
        throw otherColumns();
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
            "the metastore did not confirm that "
                + name
                + " was saved ("
                + e.getMessage()
                + "); the rows are in "
                + folder.path);
      }
    }
  }

  /** It is managed, so that DROP TABLE removes its files. Hive 4 has its own way to say that. */
  private Table newTable(List<FieldSchema> columns) throws HiveException {
    Table table = new Table(name.database, name.table);
    table.setFields(columns);
    table.setSerializationLib(OrcSerde.class.getName());
    table.setInputFormatClass(OrcInputFormat.class.getName());
    table.setOutputFormatClass(OrcOutputFormat.class.getName());
    table.setProperty("transactional", "false");
    return table;
  }

  /**
   * Where Hive puts the database's tables. For the default one, it ignores the recorded location.
   */
  private Path home() throws HiveException {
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

  /** Others' queries rely on the columns. */
  private CombException otherColumns() {
    return new CombException(
        name + " holds a result with other columns" + REMEDY + ", or drop the table");
  }
}
