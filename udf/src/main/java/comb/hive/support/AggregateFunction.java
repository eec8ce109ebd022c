package comb.hive.support;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * A UDAF over a {@link Mergeable} state, in all four of Hive's modes. The merging modes never see
 * the arguments, so a state must carry any settings that its result needs.
 */
@SuppressWarnings("deprecation") // Hive deprecates the buffer type that it asks for.
public abstract class AggregateFunction<S extends Mergeable> extends GenericUDAFEvaluator
    implements GenericUDAFResolver2 {
  private static final String PARTIAL = "a partial aggregate";

  private final String type;
  private final transient Supplier<S> newState;
  private transient BiConsumer<S, Object[]> adder;
  private transient PrimitiveObjectInspector partials;

  /** Unless Hive can ask for its size, map-side hashing runs out of memory. */
  @AggregationType(estimable = true)
  private static final class Buffer<S extends Mergeable> extends AbstractAggregationBuffer {
    S state;

    Buffer(S state) {
      this.state = state;
    }

    @Override
    public int estimate() {
      return (int) Math.min(Integer.MAX_VALUE, state.memory());
    }
  }

  protected AggregateFunction(String type, Supplier<S> newState) {
    this.type = type;
    this.newState = newState;
  }

  /** Gives what adds one row to a state. */
  protected abstract BiConsumer<S, Object[]> bind(Arguments arguments);

  /** In the values that {@link Writables} knows. */
  protected abstract @Nullable Object result(S state);

  @Override
  public final GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call)
      throws UDFArgumentException {
    Arguments.bind(getClass(), call.getParameterObjectInspectors(), this::bind);
    return ReflectionUtils.newInstance(getClass(), null);
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) {
    return ReflectionUtils.newInstance(getClass(), null);
  }

  @Override
  @SuppressWarnings("NullAway.Init")
  public final ObjectInspector init(Mode mode, ObjectInspector[] given) throws HiveException {
    super.init(mode, given);
    if (mode == Mode.PARTIAL1 || mode == Mode.COMPLETE) {
      adder = Arguments.bind(getClass(), given, this::bind);
    } else {
      partials = (PrimitiveObjectInspector) given[0];
    }
    return Writables.inspector(mode == Mode.FINAL || mode == Mode.COMPLETE ? type : "binary");
  }

  @Override
  public final AbstractAggregationBuffer getNewAggregationBuffer() {
    return new Buffer<>(newState.get());
  }

  @Override
  public final void reset(AggregationBuffer buffer) {
    own(buffer).state = newState.get();
  }

  @Override
  public final void iterate(AggregationBuffer buffer, Object @Nullable [] row) {
    if (row != null) {
      adder.accept(own(buffer).state, row);
    }
  }

  @Override
  public final @Nullable Object terminatePartial(AggregationBuffer buffer) {
    Packer out = new Packer();
    own(buffer).state.write(out);
    return Writables.of(out.finish(PARTIAL));
  }

  @Override
  public final void merge(AggregationBuffer buffer, @Nullable Object partial) {
    if (partial != null) {
      Bytes bytes = Values.bytes(partial, partials);
      own(buffer).state.merge(new Unpacker(bytes, PARTIAL));
    }
  }

  @Override
  public final @Nullable Object terminate(AggregationBuffer buffer) {
    return Writables.of(result(own(buffer).state));
  }

  @SuppressWarnings("unchecked")
  private Buffer<S> own(Object buffer) {
    return (Buffer<S>) buffer;
  }
}
