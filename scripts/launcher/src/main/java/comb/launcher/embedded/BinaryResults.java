package comb.launcher.embedded;

import com.google.common.collect.MapMaker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.hooks.PrivateHookContext;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.serde.serdeConstants;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.mapred.SequenceFileInputFormat;
import org.jspecify.annotations.Nullable;

/**
 * Has a result of strings and numbers kept in binary. Hive would write it as text, and printing,
 * escaping and parsing that takes longer than a job's own work on a row.
 */
public final class BinaryResults extends EngineHook {
  /** Whether the result is that of one of Comb's scripts, and goes nowhere but to this process. */
  public static final AtomicBoolean IS_ONLY_FETCHED = new AtomicBoolean();

  /** By the query's id, for as long as Hive holds its plan. */
  private static final Map<String, FetchTask> RESULTS = new MapMaker().weakValues().makeMap();

  /** Null unless the query ran in this process, and its result is binary. */
  public static @Nullable FetchTask of(String queryId) {
    return RESULTS.get(queryId);
  }

  @Override
  public void beforeExecution(QueryLifeTimeHookContext query) {
    PrivateHookContext context = (PrivateHookContext) query.getHookContext();
    QueryPlan plan = context.getQueryPlan();
    FetchTask fetch = plan.getFetchTask();
    if (fetch == null
        || !isPlainText(fetch.getTblDesc())
        || !plan.getResultSchema().getFieldSchemas().stream()
            .allMatch(
                column -> column.getType().matches("string|int|bigint|double|array<string>"))) {
      return;
    }
    List<FileSinkOperator> sinks = operators(query, FileSinkOperator.class);
    // With a second stage, more tasks could write the result than are found here.
    if (sinks.isEmpty()
        || !sinks.stream().allMatch(sink -> fetch.isFetchFrom(sink.getConf()))
        || plan.getRootTasks().size() > 1
        || plan.getRootTasks().get(0).getNumChild() > 0) {
      return;
    }
    Map<String, String> changes = new HashMap<>();
    changes.put(serdeConstants.SERIALIZATION_LIB, LazyBinarySerDe.class.getName());
    if (IS_ONLY_FETCHED.get() && sinks.size() == 1) {
      changes.putAll(LastStep.postpone(sinks.get(0), fetch));
    }
    fetch.getTblDesc().getProperties().putAll(changes);
    sinks.forEach(sink -> sink.getConf().getTableInfo().getProperties().putAll(changes));
    fetch.getWork().setSource(null);
    fetch.initialize(context.getQueryState(), plan, null, context.getContext());
    RESULTS.put(plan.getQueryId(), fetch);
  }

  private static boolean isPlainText(@Nullable TableDesc table) {
    return table != null
        && table.getSerdeClassName().equals(LazySimpleSerDe.class.getName())
        && SequenceFileInputFormat.class.isAssignableFrom(table.getInputFileFormatClass());
  }
}
