package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.ScalarFunction;
import org.apache.hadoop.hive.ql.exec.Description;

/**
 * For a large value that every shard needs. A join would copy it for every row. Past a megabyte,
 * Hive would also stop sending it to the shards, and shuffle all the shards to it instead.
 */
@Description(
    name = "set_aside",
    value =
        "_FUNC_(value) - Writes a packed value to a working file of the job, and gives that file's name.")
public final class SetAside extends ScalarFunction {
  public SetAside() {
    super("string");
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> value = arguments.binary("value");
    return row -> Reports.setAside(value.in(row));
  }
}
