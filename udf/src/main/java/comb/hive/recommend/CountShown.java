package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.recommend.ShownItems;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link ShownItems}. */
@Description(
    name = "count_shown",
    value = "_FUNC_(shown) - Aggregates the items that try_recommendations showed to their number.")
public final class CountShown extends AggregateFunction<ShownItems> {
  public CountShown() {
    super("bigint", ShownItems::new);
  }

  @Override
  protected BiConsumer<ShownItems, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> shown = arguments.binary("shown");
    return (all, row) -> shown.ifPresent(row, all::add);
  }

  @Override
  protected Object result(ShownItems all) {
    return all.count();
  }
}
