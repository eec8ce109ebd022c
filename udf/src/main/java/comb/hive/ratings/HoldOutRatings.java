package comb.hive.ratings;

import comb.common.Bytes;
import comb.common.CombException;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.ratings.RatingTime;
import comb.ratings.blocks.FinishedBlock;
import comb.ratings.blocks.HoldOut;
import comb.ratings.blocks.Ratings;
import comb.script.Figure;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link HoldOut}. */
@Description(
    name = "hold_out",
    value =
        "_FUNC_(piece, max_bad_lines, seed, test_from) - As pack_ratings, but gives the block that is kept"
            + " and the one that is held out: the rows from that time on; else with a seed a random fifth; else the latest tenth.")
public final class HoldOutRatings extends AggregateFunction<HoldOut> {
  private final transient Ratings ratings = new Ratings(0, true);

  public HoldOutRatings() {
    super("struct<block:binary,held_out:binary>", HoldOut::new);
  }

  @Override
  protected BiConsumer<HoldOut, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> piece = arguments.binary("piece");
    Parameter<Long> allowed = arguments.whole("max_bad_lines");
    Parameter<Long> seed = arguments.whole("seed");
    Parameter<Object> from = arguments.time();
    long time = RatingTime.of(from.constant());
    if (from.constant() != null && !RatingTime.isKnown(time)) {
      throw new CombException(
          "--test-from must be a number, or a date like 2021-03-04 or 2021-03-04T10:00:00");
    }
    return (cut, row) -> {
      cut.cutBy(seed.orNull(row), RatingTime.of(from.orNull(row)));
      cut.shard.add(piece.in(row), allowed.in(row));
    };
  }

  @Override
  protected Object result(HoldOut cut) {
    List<FinishedBlock> sides = cut.finish(ratings);
    FinishedBlock heldOut = sides.get(1);
    Reports.note(
        cut.start() == RatingTime.NONE
            ? "a random fifth was held out"
            : "the rows from " + RatingTime.toInstant(cut.start()) + " on were held out");
    Reports.count(Figure.HELD_OUT, heldOut.size);
    Reports.count(Figure.REPEATS, heldOut.repeats);
    Reports.count(Figure.SUMMED, heldOut.summed);
    return Arrays.asList(PackRatings.reported(sides.get(0), cut.shard), heldOut.block);
  }
}
