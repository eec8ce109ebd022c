package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.Item;
import comb.ratings.PackedItems;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link PackedItems}. */
@Description(
    name = "list_items",
    value =
        "_FUNC_(catalogue) - A row of (item, title, ratings, offered, position) for each item. The position"
            + " is among those that were chosen: NULL if it was not, and 0 if none was.")
public final class ListItems extends TableFunction {
  public ListItems() {
    super("item:string,title:string,ratings:bigint,offered:boolean,position:int");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> catalogue = arguments.binary("catalogue");
    return row -> {
      for (Item item : new PackedItems(catalogue.in(row))) {
        Integer position = item.position == Item.NOT_CHOSEN ? null : item.position;
        emit(item.id, item.titleOrId(), item.raters, item.isOffered, position);
      }
    };
  }
}
