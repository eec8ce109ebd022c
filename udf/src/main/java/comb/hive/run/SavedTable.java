package comb.hive.run;

import comb.common.CombException;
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
 * the old one or the new one, whole.
 */
final class SavedTable {
  private static final String REMEDY = "; give --save another name";

  private final TableName name;
  private final JobKind job;
  private final HiveConf conf;

  /** Of the table that had this name when the job started. */
  private final @Nullable Path location;

  SavedTable(TableName name, JobKind job, HiveConf conf) throws HiveException {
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

  /** Gives the table that would be replaced, if any, and refuses one that is not this job's. */
  @Nullable Table check() throws IOException, HiveException {
    Path home = home();
    Wildcards.refuse(location == null ? home : location.getParent(), conf);
    Table earlier = Tables.find(name);
    if (earlier != null) {
      String change = new SaveRecord(earlier).change(name, conf);
      if (change != null) {
        throw new CombException(name + " exists, and " + change + REMEDY);
      }
      if (!job.label().equals(earlier.getProperty(SaveRecord.JOB))) {
        throw otherColumns();
      }
    }
    return earlier;
  }

  void replace(Result result, Map<String, String> settings, Account account)
      throws IOException, HiveException {
    SaveFolder folder =
        new SaveFolder(location == null ? home() : location.getParent(), name, conf);
    Table earlier;
    try {
      folder.write(result);
      // Again, and as late as can be: the job may have run for hours.
      earlier = check();
      if (earlier != null
          && !Tables.types(earlier.getAllCols())
              .toString()
              .equals(Tables.types(result.columns).toString())) {
        throw otherColumns();
      }
      folder.seal();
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
    Table table =
        earlier == null ? newTable(result.columns) : new Table(earlier.getTTable().deepCopy());
    table.setDataLocation(folder.path);
    new SaveRecord(table).write(name, job, settings, folder);
    publish(table, earlier == null, folder);
    account.note("the result is in the table " + name);
    try {
      if (earlier != null) {
        new SaveRecord(earlier).removeFiles(conf, account);
      }
      folder.removeAbandoned();
    } catch (IOException e) {
      account.note(
          "cannot remove the earlier files of "
              + name
              + " ("
              + e.getMessage()
              + "); remove them yourself");
    }
  }

  private void publish(Table table, boolean isNew, SaveFolder folder)
      throws IOException, HiveException {
    try {
      if (isNew) {
        Hive.get().createTable(table);
      } else {
        Hive.get().getMSC().alter_table(name.database, name.table, table.getTTable());
      }
    } catch (HiveException | TException e) {
      // The call may have worked all the same, so the rows go only if another's table is there.
      Table winner = isNew ? Tables.find(name) : null;
      if (winner != null && !folder.holds(winner)) {
        folder.discard();
        throw new CombException("another session has just made " + name + REMEDY);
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
