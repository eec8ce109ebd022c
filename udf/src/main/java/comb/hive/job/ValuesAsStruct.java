package comb.hive.job;

import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link OneValue}. */
@Description(
    name = "vars",
    value = "_FUNC_(name, ...) - Several of the job's variables, as a named_struct.")
public final class ValuesAsStruct extends OneValue {
  @Override
  boolean takesSeveral() {
    return true;
  }
}
