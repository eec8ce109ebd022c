package comb.launcher.embedded;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHook;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;

/** A hook of the embedded engine, which hive-site.xml names. It need act at only some moments. */
abstract class EngineHook implements QueryLifeTimeHook {
  /** Once the query has compiled. */
  static List<TezTask> tasks(QueryLifeTimeHookContext query) {
    return Utilities.getTezTasks(query.getHookContext().getQueryPlan().getRootTasks());
  }

  /** The plan's operators of one kind. */
  static <T> List<T> operators(QueryLifeTimeHookContext query, Class<T> kind) {
    return tasks(query).stream()
        .flatMap(task -> task.getWork().getAllWork().stream())
        .flatMap(work -> work.getAllOperators().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  @Override
  public void beforeCompile(QueryLifeTimeHookContext query) {}

  @Override
  public void afterCompile(QueryLifeTimeHookContext query, boolean failed) {}

  @Override
  public void afterExecution(QueryLifeTimeHookContext query, boolean failed) {}
}
