package comb.hive.save;

import comb.common.CombException;
import comb.hive.session.Counts;
import comb.hive.session.Session;
import comb.hive.session.Tables;
import comb.hive.session.UserFiles;
import comb.hive.session.Workbench;
import comb.hive.support.Reports;
import comb.script.Account;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.Validate;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/** Where a run's result goes: to the client, to the folder of output, to the table of save. */
public final class Delivery {
  private final Session session;
  private final boolean isShown;
  private final @Nullable KeptResult kept;
  private final @Nullable SavedTable saved;
  private boolean isChecked;

  /** The LIMIT that Hive leaves to the client; negative if there is none. */
  private long limit = -1;

  /** {@code settings} are to be recorded with a saved table. */
  public Delivery(Session session, Workbench bench, Map<String, String> settings)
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
                new Path(new UserFiles(session).locate(output), bench.id),
                bench.scratch,
                session.conf);
    saved =
        save == null ? null : new SavedTable(Tables.name(save), partition, settings, session.conf);
  }

  /** A table has no order. */
  public boolean needsOrder() {
    return isShown || kept != null;
  }

  /** Refuses to save over a table that the job reads, as in {@code shop.orders}, or its files. */
  public void spare(String table, List<Path> paths) {
    if (saved != null) {
      saved.refuseAsInput(table, paths);
    }
  }

  /** Refuses, before any work is done, a table that the job must not replace. */
  public void check() throws IOException, HiveException {
    if (saved != null && !isChecked) {
      isChecked = true;
      saved.check();
    }
  }

  /** Has the tasks of the result write it wherever it is to be kept. */
  public void arrange(QueryPlan plan, List<TezTask> tasks) throws IOException, HiveException {
    FetchTask fetch = plan.getFetchTask();
    if (saved != null || kept != null) {
      limit = fetch.getWork().getLimit();
      keep(sinks(tasks, fetch), plan.getResultSchema().getFieldSchemas());
    }
    if (!isShown) {
      fetch.getWork().setLimit(0);
    }
  }

  private void keep(List<FileSinkOperator> sinks, List<FieldSchema> columns)
      throws IOException, HiveException {
    checkColumns(columns);
    // Or an empty table would replace a full one.
    Validate.validState(!sinks.isEmpty() || limit == 0, "Hive's plan has no task for the result");
    if (saved != null) {
      sinks.forEach(saved.draft(columns)::addBeside);
    }
    if (kept != null) {
      sinks.forEach(kept.draft(columns)::addBeside);
    }
    if (!isShown) {
      sinks.forEach(sink -> sink.getParentOperators().get(0).removeChild(sink));
    }
  }

  private static void checkColumns(List<FieldSchema> columns) {
    Set<String> names = new HashSet<>();
    for (FieldSchema column : columns) {
      String name = column.getName();
      if (!names.add(name) || !name.matches("\\w+") || column.getType().matches(".*\\bvoid\\b.*")) {
        throw new CombException(
            "the result's column %s cannot be kept; give it a plain name of its own with AS, and CAST a bare NULL",
            CombException.quote(name));
      }
    }
  }

  private static List<FileSinkOperator> sinks(List<TezTask> tasks, FetchTask fetch) {
    return tasks.stream()
        .flatMap(task -> task.getWork().getAllWork().stream())
        .flatMap(work -> work.getAllOperators().stream())
        .filter(FileSinkOperator.class::isInstance)
        .map(FileSinkOperator.class::cast)
        .filter(sink -> fetch.isFetchFrom(sink.getConf()))
        .distinct()
        .collect(Collectors.toList());
  }

  public void deliver(Counts counts, Account account, Path notes)
      throws IOException, HiveException {
    String attachment = Reports.text(new Path(notes, Reports.ATTACHMENT), session.conf);
    // Each task heeds the limit only for itself.
    if (limit >= 0
        && Math.max(counts.written(TaskFiles.AS_ORC), counts.written(TaskFiles.AS_JSON)) > limit) {
      throw new CombException("a LIMIT needs an ORDER BY to say which rows are kept; add one");
    }
    if (saved != null) {
      saved.replace(counts, account, new Path(notes, Reports.FOR_TABLE));
    }
    if (kept != null) {
      try {
        kept.write(counts, account.lines(), attachment);
      } catch (CombException e) {
        throw saved == null
            ? e
            : new CombException("the table has been saved, but " + CombException.cause(e));
      }
      session.say("the result is in " + kept.folder);
    }
    session.attach(attachment);
  }

  /** However the job has ended. */
  public void tidy() {
    if (saved != null) {
      saved.removeDraft();
    }
  }
}
