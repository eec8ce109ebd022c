package comb.hive.session;

import comb.common.CombException;
import comb.hive.support.Reports;
import comb.script.Account;
import org.apache.hadoop.hive.ql.exec.TaskRunner;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.tez.common.counters.TezCounters;

/** What the tasks of one statement have counted. */
public final class Counts {
  private final TezCounters all = new TezCounters();
  private final String hivesGroup;
  public boolean ranTasks;

  public Counts(HookContext context) {
    hivesGroup = context.getConf().get("hive.counters.group.name");
    // The plan's own list of tasks has another type on Hive 4, so it would not link on both.
    for (TaskRunner done : context.getCompleteTaskList()) {
      if (done.getTask() instanceof TezTask) {
        TezCounters counters = ((TezTask) done.getTask()).getTezCounters();
        if (counters == null) {
          throw new CombException("Tez has lost the counts of a query; run the job again");
        }
        ranTasks = true;
        all.incrAllCounters(counters);
      }
    }
  }

  public void addTo(Account account) {
    all.getGroup(Reports.COUNTERS).forEach(each -> account.add(each.getName(), each.getValue()));
  }

  /** The rows that went to the destination of this number. */
  public long written(int destination) {
    return all.findCounter(hivesGroup, "RECORDS_OUT_" + destination).getValue();
  }
}
