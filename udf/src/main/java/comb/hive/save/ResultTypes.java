package comb.hive.save;

import java.util.stream.Collectors;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Schema;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.session.SessionState;

/** A hook that leaves the whole types of a result in the variable comb.types, for the command. */
public final class ResultTypes implements ExecuteWithHookContext {
  @Override
  public void run(HookContext context) {
    Schema result = context.getQueryPlan().getResultSchema();
    if (result != null && result.isSetFieldSchemas()) {
      String types =
          result.getFieldSchemas().stream()
              .map(FieldSchema::getType)
              .collect(Collectors.joining(";"));
      SessionState.get().getHiveVariables().put("comb.types", types);
    }
  }
}
