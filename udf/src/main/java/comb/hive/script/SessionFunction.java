package comb.hive.script;

import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.ScalarFunction;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;

/**
 * A step of a script that runs in the Hive session itself. HiveQL has no statement for that, so the
 * step is the body of a CREATE TEMPORARY MACRO: Hive compiles it once, starts no task and prints no
 * row. It is marked as not deterministic so that Hive does not compile it again to fold it.
 */
@UDFType(deterministic = false)
abstract class SessionFunction extends ScalarFunction {
  SessionFunction() {
    super("boolean");
  }

  abstract void run(Session session, Arguments arguments) throws IOException, HiveException;

  @Override
  protected final Body bind(Arguments arguments) throws UDFArgumentException {
    try {
      run(new Session(), arguments);
    } catch (CombException | IOException | HiveException e) {
      // The only kind that Hive shows without a stack trace.
      throw new UDFArgumentException(e instanceof IOException ? e.toString() : e.getMessage());
    }
    return row -> true;
  }
}
