package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.recommend.ItemLists;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link ItemLists.Writer}. */
@Description(
    name = "pack_lists",
    value =
        "_FUNC_(item, title, ratings, similar_items, scores) - Aggregates all items and their lists to one value.")
public final class PackLists extends AggregateFunction<ItemLists.Writer> {
  public PackLists() {
    super("binary");
  }

  @Override
  protected ItemLists.Writer newState() {
    return new ItemLists.Writer();
  }

  @Override
  protected BiConsumer<ItemLists.Writer, Object[]> bind(Arguments arguments)
      throws UDFArgumentException {
    Parameter<Bytes> item = arguments.text("item");
    Parameter<Bytes> title = arguments.text("title");
    Parameter<Long> ratings = arguments.whole("ratings");
    Parameter<List<Bytes>> others = arguments.texts("similar_items");
    Parameter<List<Double>> scores = arguments.numbers("scores");
    return (lists, row) ->
        lists.add(
            item.in(row),
            title.in(row),
            ratings.in(row),
            others.or(row, Collections.emptyList()),
            scores.or(row, Collections.emptyList()));
  }

  @Override
  protected Object result(ItemLists.Writer lists) {
    return lists.pack();
  }
}
