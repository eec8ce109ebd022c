package comb.hive.job;

import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.ScalarFunction;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.UDFType;

/** It is marked as not deterministic so that Hive leaves it in place. */
@UDFType(deterministic = false)
@Description(
    name = "note",
    value = "_FUNC_(sentence) - True. The sentence goes into the job's account.")
public final class Note extends ScalarFunction {
  public Note() {
    super("boolean");
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<String> sentence = arguments.string("sentence");
    return row -> {
      sentence.ifPresent(row, Reports::note);
      return true;
    };
  }
}
