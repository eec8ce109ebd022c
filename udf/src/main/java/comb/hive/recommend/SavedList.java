package comb.hive.recommend;

import comb.common.CombException;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.similarity.Neighbour;
import comb.similarity.NeighbourList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;

/** Undoes list_rows. */
@Description(
    name = "saved_list",
    value =
        "_FUNC_(similar_item, score, co_raters[, top]) - Aggregates the rows of one item's saved list, or of one user's offers, to a packed list.")
public final class SavedList extends AggregateFunction<NeighbourList> {
  public SavedList() {
    super("binary", NeighbourList::new);
  }

  @Override
  protected BiConsumer<NeighbourList, Object[]> bind(Arguments arguments) {
    Parameter<String> other = arguments.string("similar_item");
    Parameter<Double> score = arguments.number("score");
    Parameter<Long> coRaters = arguments.whole("co_raters");
    arguments.restAreOptional();
    Parameter<Long> top = arguments.whole("top");
    return (list, row) ->
        list.addSaved(
            other.in(row),
            score.in(row),
            coRaters.in(row),
            top.or(row, (long) Integer.MAX_VALUE).intValue());
  }

  @Override
  protected Object result(NeighbourList list) {
    List<Neighbour> entries = list.bestFirst();
    if (entries.stream().map(each -> each.item).distinct().count() < entries.size()) {
      throw new CombException(
          "a list of --lists or --offers has an item more than once; choose one set of lists with --lists-where or --offers-where, as in \"dt = '2027-01-01'\"");
    }
    return list.pack();
  }
}
