package comb.hive.ratings;

import comb.common.CombException;
import comb.delimited.BadLine;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.Catalogue;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link Catalogue#add}. */
@Description(
    name = "check_titles",
    value =
        "_FUNC_(table, item, title) - As parse_catalogue, for the rows of a table. All the rows of"
            + " an item must come to one task.")
public final class CheckTitles extends TableFunction {
  public CheckTitles() {
    super("item:string,title:string");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    String table = arguments.constantString("table");
    Parameter<String> item = arguments.string("item");
    Parameter<String> title = arguments.string("title");
    Catalogue catalogue = new Catalogue(null, null);
    return row -> {
      String id = item.or(row, "");
      String text = title.or(row, "");
      try {
        if (!id.isEmpty() && catalogue.add(id, text)) {
          emit(id, text);
        }
      } catch (BadLine bad) {
        throw new CombException(table + ": " + bad.reason());
      }
    };
  }
}
