package comb.hive.similarity;

import comb.hive.ratings.RatingColumns;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Task;
import comb.similarity.RatingGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link RatingGroup}. */
@Description(
    name = "similar_items",
    value =
        "_FUNC_(user, item, rating[, options]) - Aggregates ratings to every item's list of similar"
            + " items, as an array of (item, rank, similar_item, score, correlation, cosine, co_raters)."
            + " options is a constant named_struct of any of measure, top, min_score, min_co_raters,"
            + " weight and shrink. A NULL constant as the rating means events. Other rows with a NULL are skipped.",
    extended =
        "> SELECT inline(_FUNC_(who, what, NULL, named_struct('measure', 'jaccard', 'min_co_raters', 1)))"
            + " FROM (SELECT stack(3, 'ann', 'tea', 'ann', 'jam', 'bo', 'tea') AS (who, what)) orders;\n"
            + "jam\t1\ttea\t0.5\t\t\t1\ntea\t1\tjam\t0.5\t\t\t1")
public final class SimilarItems extends AggregateFunction<RatingGroup> {
  public SimilarItems() {
    super("array<struct<item:string," + NeighbourRows.FIELDS + ">>", RatingGroup::new);
  }

  @Override
  protected BiConsumer<RatingGroup, Object[]> bind(Arguments arguments) {
    RatingColumns columns = new RatingColumns(arguments, false);
    Options options = new Options(arguments, columns.areEvents, false);
    return (group, row) -> columns.addUnlessNull(row, group.rows(options.in(row)));
  }

  @Override
  protected Object result(RatingGroup group) {
    List<Object> rows = new ArrayList<>();
    group
        .lists(group.blocks(), Task.workers())
        .forEach((item, list) -> rows.addAll(NeighbourRows.of(list, item)));
    return rows;
  }
}
