package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.TableFunction;
import comb.ratings.Item;
import comb.ratings.PackedItems;
import comb.recommend.Bestsellers;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link PackedItems}. */
@Description(
    name = "list_items",
    value =
        "_FUNC_(catalogue[, is_saved]) - A row of (item, title, ratings, offered, position) for each item. The position"
            + " is among those that were chosen: NULL if it was not, and 0 if none was. A table that is saved gets the bestsellers.")
public final class ListItems extends TableFunction {
  public ListItems() {
    super("item:string,title:string,ratings:bigint,offered:boolean,position:int");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> catalogue = arguments.large("catalogue");
    arguments.restAreOptional();
    boolean isSaved = arguments.constantFlag("is_saved");
    return row -> {
      if (isSaved) {
        Reports.leave(Bestsellers.FILE, Bestsellers.pack(new PackedItems(catalogue.in(row))));
      }
      for (Item item : new PackedItems(catalogue.in(row))) {
        Integer position = item.position == Item.NOT_CHOSEN ? null : item.position;
        emit(item.id, item.titleOrId(), item.counts.raters, item.isOffered, position);
      }
    };
  }
}
