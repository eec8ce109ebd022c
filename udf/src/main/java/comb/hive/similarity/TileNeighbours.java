package comb.hive.similarity;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Task;
import comb.similarity.TilePair;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link TilePair}. */
@Description(
    name = "tile_neighbours",
    value =
        "_FUNC_(block, other_block[, options]) - Aggregates two tiles' blocks, joined on the shard, to a"
            + " map from each item to a list of its best neighbours in the other tile. The options are those of similar_items.")
public final class TileNeighbours extends AggregateFunction<TilePair> {
  public TileNeighbours() {
    super("map<string,binary>", () -> new TilePair(Task.workers()));
  }

  @Override
  protected BiConsumer<TilePair, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Bytes> otherBlock = arguments.binary("other_block");
    Options options = new Options(arguments, false, false);
    return (pair, row) -> pair.add(block.in(row), otherBlock.in(row), options.in(row));
  }

  @Override
  protected Object result(TilePair pair) {
    Map<String, byte[]> packed = new LinkedHashMap<>();
    pair.neighbours().forEach((item, list) -> packed.put(item, list.pack()));
    return packed;
  }
}
