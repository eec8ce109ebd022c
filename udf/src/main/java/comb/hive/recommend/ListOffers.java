package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.TableFunction;
import comb.hive.support.Task;
import comb.hive.support.Unpacked;
import comb.recommend.ItemLists;
import comb.recommend.Offer;
import comb.recommend.Recommendations;
import comb.recommend.UserSearch;
import comb.script.Figure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link Recommendations}. */
@Description(
    name = "list_offers",
    value =
        "_FUNC_(shard, block, catalogue, lists, measure, folders, uses_times, count, fill, users, strangers) - A row for each user"
            + " of the block, or each of users, with their position there and up to count offers, packed."
            + " Shard 0 also serves the strangers. A first row, with position -1 and no user, names the items.")
public final class ListOffers extends TableFunction {
  public ListOffers() {
    super("position:int,rater:string,offers:binary");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Long> shard = arguments.whole("shard");
    Parameter<Bytes> block = arguments.binary("block");
    Unpacked<ItemLists> lists = ListsArgument.take(arguments);
    int count = arguments.constantCount("count", Integer.MAX_VALUE);
    boolean fills = arguments.constantFlag("fill");
    Map<String, Integer> positions = new HashMap<>();
    UserSearch.ids(arguments.constantString("users"))
        .forEach(id -> positions.putIfAbsent(id, positions.size()));
    Parameter<String> strangers = arguments.string("strangers");
    AtomicBoolean hasNamed = new AtomicBoolean();
    return row -> {
      if (!hasNamed.getAndSet(true)) {
        emit(-1, null, lists.in(row).packItems().array);
      }
      Recommendations all =
          new Recommendations(block.in(row), lists.in(row), count, fills, Task.workers());
      all.forEach(
          user -> positions.isEmpty() || positions.containsKey(user),
          (user, list) -> give(user, list, positions));
      for (String id : UserSearch.ids(shard.in(row) == 0 ? strangers.orNull(row) : null)) {
        give(id, all.ofStranger(), positions);
      }
    };
  }

  private void give(String user, List<Offer> list, Map<String, Integer> positions)
      throws HiveException {
    if (list.isEmpty()) {
      Reports.count(Figure.UNSERVED, 1);
    } else {
      emit(positions.getOrDefault(user, 0), user, Offer.pack(list));
    }
  }
}
