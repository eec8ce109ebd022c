package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.hive.support.Task;
import comb.hive.support.Unpacked;
import comb.ratings.PackedItems;
import comb.recommend.ItemLists;
import comb.recommend.Recommendations;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link Recommendations}. */
@Description(
    name = "recommend_block",
    value =
        "_FUNC_(block, catalogue, lists[, count[, fill]]) - The rows of recommend_items for the users of one block, from"
            + " the values of pack_items and pack_lists.")
public final class RecommendBlock extends TableFunction {
  static final String COLUMNS =
      "user:string,rank:int,item:string,score:double,because_items:array<string>";

  public RecommendBlock() {
    super(COLUMNS);
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Bytes> catalogue = arguments.binary("catalogue");
    Parameter<Bytes> lists = arguments.binary("lists");
    arguments.restAreOptional();
    int count = arguments.hasMore() ? arguments.constantCount("count", Integer.MAX_VALUE) : 10;
    boolean fills = arguments.constantFlag("fill");
    Unpacked<ItemLists> model =
        new Unpacked<>(
            Arrays.asList(catalogue, lists),
            row -> new ItemLists(new PackedItems(catalogue.in(row)), lists.in(row)));
    Unpacked<ItemNames> names =
        new Unpacked<>(
            Arrays.asList(catalogue, lists), row -> new ItemNames(model.in(row).packItems()));
    return row -> {
      ItemNames named = names.in(row);
      new Recommendations(block.in(row), model.in(row), count, fills, Task.workers())
          .forEach(
              user -> true,
              (user, list) -> {
                for (List<Object> offer : named.rows(user, list)) {
                  emit(offer.toArray());
                }
              });
    };
  }
}
