package comb.hive.ratings;

import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.ScalarFunction;
import comb.script.Figure;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.jspecify.annotations.Nullable;

/** It is marked as not deterministic so that Hive runs it where it stands, once for each row. */
@UDFType(deterministic = false)
@Description(
    name = "title_of",
    value =
        "_FUNC_(item, title) - The title, or else the item's id, which the account then counts.")
public final class TitleOf extends ScalarFunction {
  public TitleOf() {
    super("string");
  }

  static String titleOrId(String item, @Nullable String title, boolean isRated) {
    Reports.count(Figure.ITEMS, 1);
    if (title == null) {
      Reports.count(Figure.UNTITLED, 1);
    } else if (isRated) {
      Reports.count(Figure.TITLED, 1);
    }
    return title == null ? item : title;
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<String> item = arguments.string("item");
    Parameter<String> title = arguments.string("title");
    return row -> titleOrId(item.in(row), title.orNull(row), true);
  }
}
