package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.ratings.Blocks;
import comb.ratings.FinishedBlock;
import comb.ratings.Ratings;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link FinishedBlock}. */
@Description(
    name = "pack_ratings",
    value =
        "_FUNC_(piece) - Aggregates the pieces of one tile and shard to a struct: a block with one"
            + " rating for each user and item, and the repeats dropped. Skips NULL.")
public final class PackRatings extends AggregateFunction<Blocks> {
  private final transient Ratings ratings = new Ratings(0, true);

  public PackRatings() {
    super("struct<block:binary,repeats:bigint>");
  }

  @Override
  protected Blocks newState() {
    return new Blocks();
  }

  @Override
  protected BiConsumer<Blocks, Object[]> bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> piece = arguments.binary("piece");
    return (pieces, row) -> piece.ifPresent(row, pieces::add);
  }

  @Override
  protected Object result(Blocks pieces) {
    FinishedBlock finished = new FinishedBlock(pieces, ratings);
    return Arrays.asList(finished.block, finished.repeats);
  }
}
