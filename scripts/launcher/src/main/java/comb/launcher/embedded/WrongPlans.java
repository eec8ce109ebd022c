package comb.launcher.embedded;

import comb.hive.session.Totals;
import comb.launcher.Failure;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.GroupByOperator;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.plan.AggregationDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.GroupByDesc;

/** Keeps Hive from answering a query with {@link Totals} wrongly. */
public final class WrongPlans extends EngineHook {
  @Override
  public void beforeExecution(QueryLifeTimeHookContext query) {
    checkViews(query);
    if (operators(query, GroupByOperator.class).stream()
        .anyMatch(each -> countsItsOwnKey(each.getConf()))) {
      throw new Failure(
          "[comb] Hive miscounts DISTINCT values of a column that is also in the ROLLUP, CUBE or GROUPING SETS;"
              + " write a plain GROUP BY for each set, and join them with UNION ALL\n");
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
  public void beforeCompile(QueryLifeTimeHookContext query) {
    if (Totals.areIn(query.getCommand(), query.getHiveConf())) {
      // These settings are the statement's own copy.
      query.getHiveConf().setBoolean(Totals.COST_BASED, false);
    }
  }

  /** What a view holds is known only once the planner has been chosen. */
  private static void checkViews(QueryLifeTimeHookContext query) {
    HiveConf conf = query.getHiveConf();
    if (conf.getBoolean(Totals.COST_BASED, true)
        && Totals.areFilteredIn("", query.getHookContext().getInputs(), conf)) {
      throw new Failure(
          "[comb] Hive's cost-based planner can mislabel the totals of a view that"
              + " has a WHERE and a ROLLUP, CUBE or GROUPING SETS; give --hiveconf %s=false\n",
          Totals.COST_BASED);
    }
  }
}
