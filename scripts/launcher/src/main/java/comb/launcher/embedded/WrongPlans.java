package comb.launcher.embedded;

import comb.launcher.Failure;
import comb.script.Totals;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.plan.AggregationDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.GroupByDesc;

/** Keeps Hive from answering a query with {@link Totals} wrongly. */
public final class WrongPlans extends EngineHook {
  @Override
  public void beforeExecution(QueryLifeTimeHookContext query) {
    checkViews(query);
    if (operators(query, GroupByDesc.class).stream().anyMatch(WrongPlans::countsItsOwnKey)) {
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
    if (Totals.areIn(query.getCommand())) {
      // These settings are the statement's own copy.
      query.getHiveConf().setBoolean(Totals.COST_BASED, false);
    }
  }

  /** What a view holds is known only once the planner has been chosen. */
  private static void checkViews(QueryLifeTimeHookContext query) {
    String views =
        query.getHookContext().getInputs().stream()
            .map(ReadEntity::getTable)
            .filter(table -> table != null && table.isView())
            .map(table -> table.getViewExpandedText())
            .collect(Collectors.joining("\n"));
    if (query.getHiveConf().getBoolean(Totals.COST_BASED, true) && Totals.areFilteredIn(views)) {
      throw new Failure(
          "[comb] Hive's cost-based planner can mislabel the totals of a view that has a WHERE and a"
              + " ROLLUP, CUBE or GROUPING SETS; give --hiveconf "
              + Totals.COST_BASED
              + "=false\n");
    }
  }
}
