package comb.hive.run;

import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link Var}. */
@Description(
    name = "vars",
    value = "_FUNC_(name, ...) - Several of the job's variables, as a named_struct.")
public final class Vars extends Var {
  @Override
  boolean takesSeveral() {
    return true;
  }
}
