package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.ratings.Blocks;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link Blocks#withoutRepeats}. */
@Description(
    name = "pack_ratings",
    value =
        "_FUNC_(piece) - Aggregates the pieces of one tile and shard to a block, with one rating for"
            + " each user and item: the latest, and among equals the highest.")
public final class PackRatings extends AggregateFunction<Blocks> {
  public PackRatings() {
    super("binary");
  }

  @Override
  protected Blocks newState() {
    return new Blocks();
  }

  @Override
  protected BiConsumer<Blocks, Object[]> bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> piece = arguments.binary("piece");
    return (pieces, row) -> pieces.add(piece.in(row));
  }

  @Override
  protected Object result(Blocks pieces) {
    return pieces.withoutRepeats();
  }
}
