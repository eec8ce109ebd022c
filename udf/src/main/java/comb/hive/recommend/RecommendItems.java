package comb.hive.recommend;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.Workers;
import comb.hive.ratings.RatingColumns;
import comb.hive.similarity.Options;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Task;
import comb.ratings.PackedItems;
import comb.ratings.blocks.ItemPacker;
import comb.recommend.ItemLists;
import comb.recommend.PackedLists;
import comb.recommend.Recommendations;
import comb.similarity.Criteria;
import comb.similarity.RatingGroup;
import comb.typed.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.StreamSupport;
import org.apache.hadoop.hive.ql.exec.Description;

/** The steps of own_recommendations.hql, in one task. */
@Description(
    name = "recommend_items",
    value =
        "_FUNC_(user, item, rating, time[, options]) - Aggregates ratings to every user's best unrated items, as an array"
            + " of (user, rank, item, score, because_items). The options are those of similar_items, and count and fill,"
            + " with the defaults of recommend. A NULL constant stands for no rating or no time. Other rows"
            + " with a NULL are skipped, except that one without a time counts as the oldest.",
    extended =
        "> SELECT inline(_FUNC_(who, what, NULL, NULL, named_struct('measure', 'jaccard')))"
            + " FROM (SELECT stack(3, 'ann', 'tea', 'ann', 'jam', 'bo', 'tea') AS (who, what)) orders;\n"
            + "bo\t1\tjam\t1.0\ttea")
public final class RecommendItems extends AggregateFunction<RatingGroup> {
  /** Roughly the heap of one struct, with the copies that the engine makes. */
  private static final int BYTES_PER_OFFER = 700;

  public RecommendItems() {
    super("array<struct<" + RecommendBlock.COLUMNS + ">>", RatingGroup::new);
  }

  @Override
  protected BiConsumer<RatingGroup, Object[]> bind(Arguments arguments) {
    RatingColumns columns = new RatingColumns(arguments, false).withTime(arguments);
    Options options = new Options(arguments, columns.areEvents, true);
    return (group, row) -> columns.addUnlessNull(row, group.rows(options.in(row)));
  }

  @Override
  protected Object result(RatingGroup group) {
    List<Object> all = new ArrayList<>();
    Criteria criteria = group.criteria();
    if (criteria == null) {
      return all;
    }
    List<Bytes> blocks = group.blocks();
    PackedItems catalogue = ItemPacker.of(blocks);
    long items = StreamSupport.stream(catalogue.spliterator(), false).count();
    long offers = Math.min(criteria.offers, items) * group.users();
    group.checkRoom(BYTES_PER_OFFER * offers, offers - 1, "places for recommendations");

    Workers workers = Task.workers();
    PackedLists lists = new PackedLists();
    group
        .lists(new ArrayList<>(blocks), workers)
        .forEach((item, list) -> lists.add(Cells.of(item), list));
    ItemLists model = new ItemLists(catalogue, new Bytes(lists.pack()));
    ItemNames names = new ItemNames(model.packItems());
    Map<String, List<List<Object>>> byUser = new TreeMap<>(CodePoints::compare);
    for (Bytes block : blocks) {
      new Recommendations(block, model, criteria.offers, criteria.fills, workers)
          .forEach(user -> true, (user, list) -> byUser.put(user, names.rows(user, list)));
    }
    byUser.values().forEach(all::addAll);
    return all;
  }
}
