package comb.hive.save;

import comb.common.CombException;
import comb.hive.session.Session;
import comb.hive.session.Tables;
import comb.hive.session.UserFiles;
import comb.hive.session.Workbench;
import comb.hive.source.Input;
import comb.script.Account;
import comb.script.JobKind;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.jspecify.annotations.Nullable;

/** Where a run's result goes: to the client, to the folder of output, to the table of save. */
public final class Delivery {
  private final Session session;
  private final boolean isShown;
  private final @Nullable KeptResult kept;
  private final @Nullable SavedTable saved;

  /** Refuses now, before any work is done, a place that the job must not write to. */
  public Delivery(JobKind kind, Session session, Workbench bench, List<Input> inputs)
      throws IOException, HiveException {
    this.session = session;
    String output = session.given.last("output");
    String save = session.given.last("save");
    SavedPartition partition = new SavedPartition(session.given.all("partition"));
    if (save == null && !partition.isWholeTable()) {
      throw new CombException(
          "--partition is a part of the table that --save names; give --save, or leave it out");
    }
    isShown = output == null && session.flag("show", save == null);
    kept =
        output == null
            ? null
            : new KeptResult(
                new Path(new UserFiles(session).locate(output), bench.id), session.conf);
    saved = save == null ? null : new SavedTable(Tables.name(save), partition, kind, session.conf);
    if (saved != null) {
      for (Input input : inputs) {
        saved.refuseAsInput(input.rows == null ? "" : input.rows.label);
        input.files.paths().forEach(saved::refuseAround);
      }
      saved.check();
    }
  }

  /** Refuses to save over a table that the job reads, or over the folder that it lies in. */
  public void spare(Table read, @Nullable Path location) {
    if (saved != null) {
      saved.refuseAsInput(read.getDbName() + "." + read.getTableName());
      saved.refuseAround(location);
    }
  }

  /** Refuses a result with these columns, if the table cannot take it. */
  public void check(List<FieldSchema> columns) throws HiveException {
    if (saved != null) {
      saved.checkColumns(Result.saved(columns));
    }
  }

  public void deliver(Result result, Map<String, String> settings, Account account)
      throws IOException, HiveException {
    if (saved != null) {
      saved.replace(result, settings, account);
    }
    if (kept != null) {
      try {
        kept.write(result, account.lines());
      } catch (CombException e) {
        throw saved == null
            ? e
            : new CombException("the table has been saved, but " + CombException.cause(e));
      }
      session.say("the result is in " + kept.folder);
    }
    if (!isShown) {
      result.withhold();
    }
  }
}
