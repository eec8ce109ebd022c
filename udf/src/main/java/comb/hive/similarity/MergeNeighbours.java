package comb.hive.similarity;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.similarity.NeighbourList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.jspecify.annotations.Nullable;

/** See {@link NeighbourList}. */
@Description(
    name = "merge_neighbours",
    value =
        "_FUNC_(list) - Aggregates an item's lists from tile_neighbours to the best of them all, as an"
            + " array of (rank, similar_item, score, correlation, cosine, co_raters). It is NULL if there are none.")
public class MergeNeighbours extends AggregateFunction<NeighbourList> {
  public MergeNeighbours() {
    this("array<struct<" + NeighbourRows.FIELDS + ">>");
  }

  MergeNeighbours(String type) {
    super(type, NeighbourList::new);
  }

  @Override
  protected BiConsumer<NeighbourList, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> packed = arguments.binary("list");
    return (list, row) -> packed.ifPresent(row, list::add);
  }

  @Override
  protected @Nullable Object result(NeighbourList list) {
    List<Object> rows = NeighbourRows.of(list);
    return rows.isEmpty() ? null : rows;
  }
}
