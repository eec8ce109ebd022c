package comb.hive.support;

import java.io.Serializable;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * What Hive sends to a task in an evaluator's place: the name of its function. A server's Kryo
 * keeps this class from an earlier session's copy of the jar, so it must use no other of Comb's.
 */
@SuppressWarnings({"serial", "deprecation"})
final class SentEvaluator extends GenericUDAFEvaluator implements Serializable {
  private final String function;

  /** Null on arrival, until {@link #init}. */
  private transient GenericUDAFEvaluator real;

  SentEvaluator(String function, GenericUDAFEvaluator real) {
    this.function = function;
    this.real = real;
  }

  @Override
  public ObjectInspector init(Mode mode, ObjectInspector[] given) throws HiveException {
    super.init(mode, given);
    if (real == null) {
      try {
        Class<?> kind = Class.forName(function, true, Utilities.getSessionSpecifiedClassLoader());
        real =
            ((GenericUDAFResolver) ReflectionUtils.newInstance(kind, null))
                .getEvaluator(new TypeInfo[0]);
      } catch (ClassNotFoundException e) {
        throw new HiveException(e);
      }
    }
    return real.init(mode, given);
  }

  @Override
  public AggregationBuffer getNewAggregationBuffer() throws HiveException {
    return real.getNewAggregationBuffer();
  }

  @Override
  public void reset(AggregationBuffer buffer) throws HiveException {
    real.reset(buffer);
  }

  @Override
  public void iterate(AggregationBuffer buffer, Object[] row) throws HiveException {
    real.iterate(buffer, row);
  }

  @Override
  public Object terminatePartial(AggregationBuffer buffer) throws HiveException {
    return real.terminatePartial(buffer);
  }

  @Override
  public void merge(AggregationBuffer buffer, Object partial) throws HiveException {
    real.merge(buffer, partial);
  }

  @Override
  public Object terminate(AggregationBuffer buffer) throws HiveException {
    return real.terminate(buffer);
  }
}
