package comb.hive.ratings;

import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.ScalarFunction;
import comb.ratings.parsing.Catalogue;
import java.util.Objects;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link Catalogue#listedTwice}. */
@Description(
    name = "only_title",
    value =
        "_FUNC_(table, item, first, last) - The first of an item's titles in a table. Fails if the last differs.")
public final class OnlyTitle extends ScalarFunction {
  public OnlyTitle() {
    super("string");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<String> table = arguments.string("table");
    Parameter<String> item = arguments.string("item");
    Parameter<String> first = arguments.string("first");
    Parameter<String> last = arguments.string("last");
    return row -> {
      if (!Objects.equals(first.orNull(row), last.orNull(row))) {
        throw new CombException(
            table.in(row)
                + ": "
                + Catalogue.listedTwice(item.in(row), first.in(row), last.in(row)));
      }
      return first.orNull(row);
    };
  }
}
