package comb.hive.similarity;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Task;
import comb.similarity.Criteria;
import comb.similarity.Measure;
import comb.similarity.Scoring;
import comb.similarity.TilePair;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link TilePair}. */
@Description(
    name = "tile_neighbours",
    value =
        "_FUNC_(block, other_block, top, min_score, min_co_raters, measure, weight, shrink) - Aggregates the"
            + " joined blocks of two tiles to a map from each item to its best neighbours in the"
            + " other tile. other_block is NULL for a tile against itself.")
public final class TileNeighbours extends AggregateFunction<TilePair> {
  public TileNeighbours() {
    super("map<string,binary>");
  }

  @Override
  protected TilePair newState() {
    return new TilePair();
  }

  @Override
  protected BiConsumer<TilePair, Object[]> bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Bytes> otherBlock = arguments.binary("other_block");
    Parameter<Long> top = arguments.whole("top");
    Parameter<Double> minScore = arguments.number("min_score");
    Parameter<Long> minCoRaters = arguments.whole("min_co_raters");
    Parameter<String> measure = arguments.string("measure");
    Parameter<Double> weight = arguments.number("weight");
    Parameter<Double> shrink = arguments.number("shrink");
    return (pair, row) -> {
      Scoring scoring = new Scoring(Measure.named(measure.in(row)), weight.in(row), shrink.in(row));
      Criteria criteria =
          new Criteria(
              scoring,
              Math.toIntExact(top.in(row)),
              minScore.in(row),
              Math.toIntExact(minCoRaters.in(row)));
      pair.add(block.in(row), otherBlock.orNull(row), criteria);
    };
  }

  @Override
  protected Object result(TilePair pair) {
    return pair.neighbours(Task.workers());
  }
}
