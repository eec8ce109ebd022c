package comb.hive.similarity;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.similarity.Neighbour;
import comb.similarity.NeighbourList;
import comb.similarity.Similarity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.jspecify.annotations.Nullable;

/** See {@link NeighbourList}. */
@Description(
    name = "merge_neighbours",
    value =
        "_FUNC_(neighbours) - Aggregates an item's lists from tile_neighbours to the best of them"
            + " all, as an array of (rank, item, score, correlation, cosine, co_raters).")
public final class MergeNeighbours extends AggregateFunction<NeighbourList> {
  public MergeNeighbours() {
    super(
        "array<struct<rank:int,item:string,score:double,correlation:double,cosine:double,co_raters:bigint>>");
  }

  @Override
  protected NeighbourList newState() {
    return new NeighbourList(0);
  }

  @Override
  protected BiConsumer<NeighbourList, Object[]> bind(Arguments arguments)
      throws UDFArgumentException {
    Parameter<Bytes> neighbours = arguments.binary("neighbours");
    return (list, row) -> neighbours.ifPresent(row, list::add);
  }

  @Override
  protected Object result(NeighbourList list) {
    List<Object> rows = new ArrayList<>();
    for (Neighbour neighbour : list.bestFirst()) {
      Similarity found = neighbour.similarity;
      rows.add(
          Arrays.asList(
              rows.size() + 1,
              neighbour.item,
              found.score,
              orNull(found.correlation),
              orNull(found.cosine),
              found.coRaters));
    }
    return rows;
  }

  private static @Nullable Double orNull(double value) {
    return Double.isNaN(value) ? null : value;
  }
}
