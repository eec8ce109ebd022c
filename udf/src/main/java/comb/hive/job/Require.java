package comb.hive.job;

import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.ScalarFunction;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.UDFType;

/**
 * As assert_true, with a message. It is marked as not deterministic so that Hive leaves it in
 * place.
 */
@UDFType(deterministic = false)
@Description(
    name = "require",
    value = "_FUNC_(condition, message) - True, or else fails with the message.")
public final class Require extends ScalarFunction {
  public Require() {
    super("boolean");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Boolean> condition = arguments.flag("condition");
    Parameter<String> message = arguments.string("message");
    return row -> {
      if (!condition.or(row, false)) {
        throw new CombException(message.in(row));
      }
      return true;
    };
  }
}
