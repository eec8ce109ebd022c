package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.TableFunction;
import comb.hive.support.Task;
import comb.hive.support.Unpacked;
import comb.recommend.ItemLists;
import comb.recommend.Trial;
import comb.script.Figure;
import java.util.BitSet;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link Trial}. */
@Description(
    name = "try_recommendations",
    value =
        "_FUNC_(block, held_out, catalogue, lists, measure, folders, uses_times, count, fill, liked, offers) - As list_offers, but looks for the liked"
            + " ratings among those held out. Gives a row of sums for each method: 0 is ours, 1 popularity, 2 the recent bestsellers, and 3 the offers."
            + " Other rows have only the number of an item that it has shown.")
public final class TryRecommendations extends TableFunction {
  public TryRecommendations() {
    super(
        "method:int,users:bigint,users_with_hit:bigint,hits:bigint,"
            + "gains:decimal(28,9),squared_gains:decimal(28,9),shown:int,items:int");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Bytes> heldOut = arguments.binary("held_out");
    Unpacked<ItemLists> lists = ListsArgument.take(arguments);
    int count = arguments.constantCount("count", Integer.MAX_VALUE);
    boolean fills = arguments.constantFlag("fill");
    Parameter<Long> liked = arguments.millionths("liked");
    Parameter<Bytes> offers = arguments.large("offers");
    BitSet[] shown = Stream.generate(BitSet::new).limit(Trial.METHODS).toArray(BitSet[]::new);
    return row -> {
      Trial trial =
          new Trial(
              block.in(row),
              heldOut.in(row),
              lists.in(row),
              offers.orNull(row),
              count,
              fills,
              liked.or(row, Long.MIN_VALUE),
              Task.workers());
      Reports.count(Figure.NEW_USERS, trial.newUsers.get());
      Reports.count(Figure.UNOFFERED, trial.unoffered.get());
      for (int method = 0; method < trial.methods.length; method++) {
        Trial.Tally tally = trial.methods[method];
        if (method == 0 || tally.users > 0) {
          emit(
              method,
              tally.users,
              tally.usersWithHit,
              tally.hits,
              tally.gains(),
              tally.squaredGains(),
              null,
              trial.items);
        }
        tally.shown.andNot(shown[method]);
        shown[method].or(tally.shown);
        for (int item : tally.shown.stream().toArray()) {
          emit(method, null, null, null, null, null, item, null);
        }
      }
    };
  }
}
