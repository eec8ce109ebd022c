package comb.hive.support;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * A class that does its work when CREATE TEMPORARY FUNCTION names it. It poses as an aggregate,
 * because Hive makes one of those exactly once, and makes other functions again for each use.
 */
public abstract class Installer extends AbstractGenericUDAFResolver {
  /** Registers each under the name in its {@code @Description}, for this session. */
  protected static void register(List<Class<?>> functions) {
    functions.forEach(each -> FunctionRegistry.registerTemporaryUDF(Arguments.nameOf(each), each));
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
    throw new SemanticException(
        "this function only installs Comb; SHOW FUNCTIONS lists the others");
  }
}
