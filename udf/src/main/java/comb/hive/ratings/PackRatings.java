package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.Task;
import comb.ratings.blocks.FinishedBlock;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Shard;
import comb.script.Figure;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link Shard}. */
@Description(
    name = "pack_ratings",
    value =
        "_FUNC_(piece[, max_bad_lines[, uses_times]]) - Aggregates the pieces of a shard to a block, which has one"
            + " rating for each user and item. It fails if the pieces come from files with more bad lines than are allowed (0)."
            + " With uses_times, the block keeps how recent each rating is.")
public class PackRatings extends AggregateFunction<Shard> {
  private final transient Ratings ratings = new Ratings(0, true);

  public PackRatings() {
    super("binary", Shard::new);
  }

  @Override
  protected BiConsumer<Shard, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> piece = arguments.binary("piece");
    arguments.restAreOptional();
    Parameter<Long> allowed = arguments.whole("max_bad_lines");
    Parameter<Boolean> usesTimes = arguments.flag("uses_times");
    return (shard, row) -> {
      shard.usesTimes = usesTimes.or(row, false);
      piece.ifPresent(row, bytes -> shard.add(bytes, Math.max(0, allowed.or(row, 0L))));
    };
  }

  @Override
  protected Object result(Shard shard) {
    shard.workers = Task.workers();
    return reported(shard.finish(ratings), shard);
  }

  /** Gives the block, once the account has its figures. */
  public static byte[] reported(FinishedBlock finished, Shard shard) {
    Reports.count(Figure.LINES, shard.tally.lines());
    Reports.count(Figure.BAD_LINES, shard.tally.badLines());
    Reports.count(Figure.EVENTS, shard.tally.events());
    Reports.count(Figure.REPEATS, finished.repeats);
    Reports.count(Figure.SUMMED, finished.summed);
    Reports.count(Figure.UNTIMED, shard.untimed);
    Reports.count(Figure.PACKED_BYTES, finished.block.length);
    Reports.count(Figure.CO_RATINGS, finished.coRatings);
    if (finished.busiest != null) {
      Reports.noteIfHighest(finished.busiest.rows, finished.busiest.note());
    }
    return finished.block;
  }
}
