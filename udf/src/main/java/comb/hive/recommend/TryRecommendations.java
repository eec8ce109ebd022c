package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.hive.support.Task;
import comb.recommend.ItemLists;
import comb.recommend.Trial;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link Trial}. */
@Description(
    name = "try_recommendations",
    value =
        "_FUNC_(blocks, held_out, packs, count, liked) - As recommend_items, but looks for the liked"
            + " ratings among those held out. For the neighbours and for popularity, it gives a row"
            + " of sums, and a row for each item that was shown.")
public final class TryRecommendations extends TableFunction {
  public TryRecommendations() {
    super(
        "is_popularity:boolean,item:string,items:int,users:bigint,users_with_hit:bigint,hits:bigint,"
            + "gains:decimal(28,9),squared_gains:decimal(28,9)");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<List<Bytes>> blocks = arguments.texts("blocks");
    Parameter<List<Bytes>> heldOut = arguments.texts("held_out");
    Parameter<List<Bytes>> packs = arguments.texts("packs");
    int count = arguments.constantCount("count");
    Parameter<Long> liked = arguments.rating("liked");
    return row -> {
      Trial trial =
          new Trial(
              blocks.in(row),
              heldOut.in(row),
              new ItemLists(packs.in(row)),
              count,
              liked.or(row, 0L),
              Task.workers());
      emitTally(false, trial.neighbours, trial.items);
      emitTally(true, trial.popularity, trial.items);
    };
  }

  private void emitTally(boolean isPopularity, Trial.Tally tally, int items) throws HiveException {
    emit(
        isPopularity,
        null,
        items,
        tally.users,
        tally.usersWithHit,
        tally.hits,
        tally.gains(),
        tally.squaredGains());
    for (String item : tally.shown()) {
      emit(isPopularity, item, null, null, null, null, null, null);
    }
  }
}
