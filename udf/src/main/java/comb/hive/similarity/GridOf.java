package comb.hive.similarity;

import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.similarity.Grid;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link Grid}. */
@Description(
    name = "grid_of",
    value =
        "_FUNC_(x, y) - Aggregates two items' ratings to a sorted array of (rating, similar_rating, users).")
public final class GridOf extends AggregateFunction<Grid> {
  public GridOf() {
    super("array<struct<rating:double,similar_rating:double,users:bigint>>", Grid::new);
  }

  @Override
  protected BiConsumer<Grid, Object[]> bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Double> x = arguments.number("x");
    Parameter<Double> y = arguments.number("y");
    return (grid, row) -> grid.add(x.in(row), y.in(row), 1);
  }

  @Override
  protected Object result(Grid grid) {
    return grid.cells();
  }
}
