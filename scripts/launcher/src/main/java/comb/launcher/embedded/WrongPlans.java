package comb.launcher.embedded;

import comb.launcher.Failure;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHook;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.plan.AggregationDesc;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.GroupByDesc;

/** Refuses a query that Hive would answer wrongly under any settings. */
public final class WrongPlans implements QueryLifeTimeHook {
  @Override
  public void beforeExecution(QueryLifeTimeHookContext query) {
    for (TezTask task :
        Utilities.getTezTasks(query.getHookContext().getQueryPlan().getRootTasks())) {
      for (BaseWork work : task.getWork().getAllWork()) {
        for (Operator<?> operator : work.getAllOperators()) {
          if (operator.getConf() instanceof GroupByDesc grouping && countsItsOwnKey(grouping)) {
            throw new Failure(
                "[comb] Hive miscounts DISTINCT values of a column that is also in the ROLLUP, CUBE or GROUPING SETS;"
                    + " write a plain GROUP BY for each set, and join them with UNION ALL\n");
          }
        }
      }
    }
  }

  /** Hive then has one key for both, and sets it to NULL for the totals. */
  private static boolean countsItsOwnKey(GroupByDesc grouping) {
    if (!grouping.isGroupingSetsPresent()) {
      return false;
    }
    List<ExprNodeDesc> keys = grouping.getKeys().subList(0, grouping.getGroupingSetPosition());
    return grouping.getAggregators().stream()
        .filter(AggregationDesc::getDistinct)
        .flatMap(aggregate -> aggregate.getParameters().stream())
        .anyMatch(argument -> keys.stream().anyMatch(argument::isSame));
  }

  @Override
  public void afterExecution(QueryLifeTimeHookContext query, boolean failed) {}

  @Override
  public void beforeCompile(QueryLifeTimeHookContext query) {}

  @Override
  public void afterCompile(QueryLifeTimeHookContext query, boolean failed) {}
}
