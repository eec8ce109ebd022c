package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.ScalarFunction;
import org.apache.hadoop.hive.ql.exec.Description;

/** A join would hold several copies of so large a value, and make another for every row. */
@Description(
    name = "set_aside",
    value =
        "_FUNC_(lists) - Writes the value of pack_lists to a working file of the job, and gives that file's name.")
public final class SetAside extends ScalarFunction {
  public SetAside() {
    super("string");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> lists = arguments.binary("lists");
    return row -> Reports.setAside(lists.in(row));
  }
}
