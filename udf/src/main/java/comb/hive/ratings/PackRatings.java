package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.ratings.Blocks;
import comb.ratings.FinishedBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link FinishedBlock}. */
@Description(
    name = "pack_ratings",
    value =
        "_FUNC_(piece) - Aggregates the pieces of one tile and shard to a struct: a block with one rating for each user and item, the repeats dropped, and each item's count and total of ratings.")
public final class PackRatings extends AggregateFunction<Blocks> {
  public PackRatings() {
    super(
        "struct<block:binary,repeats:bigint,items:array<struct<item:string,ratings:bigint,total:decimal(28,6)>>>");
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
    FinishedBlock finished = new FinishedBlock(pieces);
    List<Object> items = new ArrayList<>();
    for (int item = 0; item < finished.items(); item++) {
      items.add(Arrays.asList(finished.id(item), finished.count(item), finished.sum(item)));
    }
    return Arrays.asList(finished.block, finished.repeats, items);
  }
}
