package comb.hive.recommend;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.TableFunction;
import comb.hive.support.Task;
import comb.recommend.Recommendations;
import comb.recommend.Recommendations.Recommendation;
import comb.recommend.UserSearch;
import comb.script.Figure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link Recommendations}. */
@Description(
    name = "recommend_items",
    value =
        "_FUNC_(block, lists, count, users) - A row for each user of the block, or each of users, with"
            + " their position there and an array of up to count recommendations.")
public final class RecommendItems extends TableFunction {
  private static final int USERS_AT_ONCE = 1000;

  public RecommendItems() {
    super(
        "position:int,rater:string,"
            + "items:array<struct<user:string,rank:int,title:string,score:double,because:array<string>,item:string>>");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> block = arguments.binary("block");
    ListsArgument lists = new ListsArgument(arguments);
    int count = arguments.constantCount("count", Integer.MAX_VALUE);
    Map<String, Integer> positions = new HashMap<>();
    UserSearch.ids(arguments.constantString("users"))
        .forEach(id -> positions.putIfAbsent(id, positions.size()));
    return row -> {
      Recommendations all =
          new Recommendations(block.in(row), lists.in(row), count, Task.workers());
      Dictionary ids = all.users();
      int[] wanted =
          IntStream.range(0, ids.size())
              .filter(user -> positions.isEmpty() || positions.containsKey(ids.key(user).text()))
              .toArray();
      for (int from = 0; from < wanted.length; from += USERS_AT_ONCE) {
        int[] users =
            Arrays.copyOfRange(wanted, from, Math.min(wanted.length, from + USERS_AT_ONCE));
        List<List<Recommendation>> found = all.of(users);
        for (int i = 0; i < users.length; i++) {
          String id = ids.key(users[i]).text();
          if (found.get(i).isEmpty()) {
            Reports.count(Figure.UNSERVED, 1);
          } else {
            emit(positions.getOrDefault(id, 0), id, structs(id, found.get(i)));
          }
        }
      }
    };
  }

  private static List<Object> structs(String user, List<Recommendation> list) {
    List<Object> structs = new ArrayList<>();
    for (Recommendation each : list) {
      structs.add(
          Arrays.asList(user, structs.size() + 1, each.title, each.score, each.because, each.item));
    }
    return structs;
  }
}
