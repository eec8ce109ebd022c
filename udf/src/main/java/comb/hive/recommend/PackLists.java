package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.recommend.PackedLists;
import comb.similarity.NeighbourList;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link PackedLists}. */
@Description(
    name = "pack_lists",
    value = "_FUNC_(item, list) - Aggregates all the lists of merge_lists to one value.")
public final class PackLists extends AggregateFunction<PackedLists> {
  public PackLists() {
    super("binary", PackedLists::new);
  }

  @Override
  protected BiConsumer<PackedLists, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> item = arguments.text("item");
    Parameter<Bytes> list = arguments.binary("list");
    return (lists, row) -> lists.add(item.in(row), NeighbourList.of(list.in(row)));
  }

  @Override
  protected Object result(PackedLists lists) {
    return lists.pack();
  }
}
