package comb.hive.support;

import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * A UDAF over a {@link Mergeable} state, in all four of Hive's modes. The merging modes never see
 * the arguments, so a state must carry any settings that its result needs.
 */
// Spark takes no other resolver. Hive deprecates the buffer type that it asks for.
@SuppressWarnings("deprecation")
public abstract class AggregateFunction<S extends Mergeable> extends AbstractGenericUDAFResolver {
  private static final String PARTIAL = "a partial aggregate";

  // Spark copies a function with Kryo, so these and a subclass's fields are transient.
  private final transient String type;
  private final transient Supplier<S> newState;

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
    return getEvaluator(new TypeInfo[0]);
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) {
    return new SentEvaluator(getClass().getName(), new Evaluator(getClass()));
  }

  /** Unless Hive can ask for its size, map-side hashing runs out of memory. */
  @GenericUDAFEvaluator.AggregationType(estimable = true)
  private static final class Buffer extends GenericUDAFEvaluator.AbstractAggregationBuffer {
    Mergeable state;

    Buffer(Mergeable state) {
      this.state = state;
    }

    @Override
    public int estimate() {
      return (int) Math.min(Integer.MAX_VALUE, state.memory());
    }
  }

  @SuppressWarnings({"unchecked", "NullAway.Init"})
  private static final class Evaluator extends GenericUDAFEvaluator {
    private final Class<?> kind;
    private AggregateFunction<Mergeable> function;
    private BiConsumer<Mergeable, Object[]> adder;
    private PrimitiveObjectInspector partials;

    Evaluator(Class<?> kind) {
      this.kind = kind;
    }

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] given) throws HiveException {
      super.init(mode, given);
      function = (AggregateFunction<Mergeable>) ReflectionUtils.newInstance(kind, null);
      if (mode == Mode.PARTIAL1 || mode == Mode.COMPLETE) {
        adder = Arguments.bind(kind, given, function::bind);
      } else {
        partials = (PrimitiveObjectInspector) given[0];
      }
      return Writables.inspector(
          mode == Mode.FINAL || mode == Mode.COMPLETE ? function.type : "binary");
    }

    @Override
    public AbstractAggregationBuffer getNewAggregationBuffer() {
      return new Buffer(function.newState.get());
    }

    @Override
    public void reset(AggregationBuffer buffer) {
      ((Buffer) buffer).state = function.newState.get();
    }

    @Override
    public void iterate(AggregationBuffer buffer, Object @Nullable [] row) {
      if (row != null) {
        adder.accept(((Buffer) buffer).state, row);
      }
    }

    @Override
    public @Nullable Object terminatePartial(AggregationBuffer buffer) {
      Packer out = new Packer();
      ((Buffer) buffer).state.write(out);
      return Writables.of(out.finish(PARTIAL));
    }

    @Override
    public void merge(AggregationBuffer buffer, @Nullable Object partial) {
      if (partial != null) {
        ((Buffer) buffer).state.merge(new Unpacker(Values.bytes(partial, partials), PARTIAL));
      }
    }

    @Override
    public @Nullable Object terminate(AggregationBuffer buffer) {
      return Writables.of(function.result(((Buffer) buffer).state));
    }
  }
}
