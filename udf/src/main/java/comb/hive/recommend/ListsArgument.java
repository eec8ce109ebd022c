package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.FromFirstRow;
import comb.hive.support.Parameter;
import comb.ratings.PackedItems;
import comb.recommend.ItemLists;
import comb.similarity.Measure;

/**
 * The catalogue and the lists. Every shard is joined with the same, so a task unpacks them once.
 */
final class ListsArgument {
  private ListsArgument() {}

  static FromFirstRow<ItemLists> take(Arguments arguments) {
    Parameter<Bytes> catalogue = arguments.binary("catalogue");
    Parameter<Bytes> lists = arguments.binary("lists");
    Parameter<String> measure = arguments.string("measure");
    return new FromFirstRow<>(
        row ->
            new ItemLists(
                new PackedItems(catalogue.in(row)),
                lists.in(row),
                Measure.LEARNED.label().equals(measure.orNull(row))));
  }
}
