package comb.hive.ratings;

import comb.delimited.BadLine;
import comb.delimited.Role;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.ScalarFunction;
import comb.typed.Cells;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link Cells#id}. */
@Description(
    name = "as_item",
    value = "_FUNC_(value) - The value as an item's id, or NULL if it is none.")
public final class ItemId extends ScalarFunction {
  public ItemId() {
    super("string");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Object> value = arguments.id("value");
    return row -> {
      try {
        return Cells.id(value.orNull(row), Role.ITEM);
      } catch (BadLine missing) {
        return null;
      }
    };
  }
}
