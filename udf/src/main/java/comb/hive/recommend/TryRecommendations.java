package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.FromFirstRow;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.hive.support.Task;
import comb.recommend.ItemLists;
import comb.recommend.Trial;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link Trial}. */
@Description(
    name = "try_recommendations",
    value =
        "_FUNC_(block, held_out, catalogue, lists, measure, count, fill, liked) - As recommend_items, but looks for the liked"
            + " ratings among those held out. Gives a row of sums for the lists, and one for popularity.")
public final class TryRecommendations extends TableFunction {
  public TryRecommendations() {
    super(
        "is_popularity:boolean,users:bigint,users_with_hit:bigint,hits:bigint,"
            + "gains:decimal(28,9),squared_gains:decimal(28,9),shown:binary,items:int");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Bytes> heldOut = arguments.binary("held_out");
    FromFirstRow<ItemLists> lists = ListsArgument.take(arguments);
    int count = arguments.constantCount("count", Integer.MAX_VALUE);
    boolean fills = arguments.constantFlag("fill");
    Parameter<Long> liked = arguments.millionths("liked");
    return row -> {
      Trial trial =
          new Trial(
              block.in(row),
              heldOut.in(row),
              lists.in(row),
              count,
              fills,
              liked.or(row, Long.MIN_VALUE),
              Task.workers());
      emitTally(false, trial.neighbours, trial.items);
      emitTally(true, trial.popularity, trial.items);
    };
  }

  private void emitTally(boolean isPopularity, Trial.Tally tally, int items) throws HiveException {
    emit(
        isPopularity,
        tally.users,
        tally.usersWithHit,
        tally.hits,
        tally.gains(),
        tally.squaredGains(),
        tally.shown(),
        items);
  }
}
