package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.recommend.LikedBar;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.jspecify.annotations.Nullable;

/** See {@link LikedBar}. */
@Description(
    name = "liked_from",
    value =
        "_FUNC_(block) - Aggregates blocks to the lowest rating that is liked; NULL if they have no ratings.")
public final class LikedFrom extends AggregateFunction<LikedBar> {
  public LikedFrom() {
    super("double", LikedBar::new);
  }

  @Override
  protected BiConsumer<LikedBar, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    return (bar, row) -> bar.add(block.in(row));
  }

  @Override
  protected @Nullable Object result(LikedBar bar) {
    return bar.liked();
  }
}
