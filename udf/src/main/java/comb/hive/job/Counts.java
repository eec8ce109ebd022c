package comb.hive.job;

import comb.common.CombException;
import comb.hive.support.Reports;
import comb.script.Figure;
import java.util.EnumMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.TaskRunner;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.tez.common.counters.TezCounter;
import org.apache.tez.common.counters.TezCounters;
import org.jspecify.annotations.Nullable;

/** What the tasks of one statement have counted. */
final class Counts {
  /** Hive's counter of the rows that a SELECT gives. */
  private static final String RESULT_ROWS = "RECORDS_OUT_0";

  final Map<Figure, Long> figures = new EnumMap<>(Figure.class);
  boolean ranTasks;
  long rows;

  Counts(HookContext context) {
    // The plan's own list of tasks has another type on Hive 4, so it would not link on both.
    for (TaskRunner done : context.getCompleteTaskList()) {
      if (done.getTask() instanceof TezTask) {
        add(
            ((TezTask) done.getTask()).getTezCounters(),
            context.getConf().get("hive.counters.group.name"));
      }
    }
  }

  private void add(@Nullable TezCounters counters, String hivesGroup) {
    if (counters == null) {
      throw new CombException("Tez has lost the counts of a query; run the job again");
    }
    ranTasks = true;
    rows += counters.findCounter(hivesGroup, RESULT_ROWS).getValue();
    for (TezCounter counter : counters.getGroup(Reports.COUNTERS)) {
      figures.merge(Figure.valueOf(counter.getName()), counter.getValue(), Long::sum);
    }
  }
}
