package comb.hive.support;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A UDF in plain Java values. It has no state for Hive to serialize: each task binds it anew. */
public abstract class ScalarFunction extends GenericUDF {
  private final String type;
  private transient Body body;

  /** Gives a row's result, in the values that {@link Writables} knows. */
  public interface Body {
    @Nullable Object evaluate(Object[] row);
  }

  protected ScalarFunction(String type) {
    this.type = type;
  }

  protected abstract Body bind(Arguments arguments);

  @Override
  public final ObjectInspector initialize(ObjectInspector[] given) throws UDFArgumentException {
    body = Arguments.bind(getClass(), given, this::bind);
    return Writables.inspector(type);
  }

  @Override
  public final @Nullable Object evaluate(DeferredObject[] deferred) throws HiveException {
    Object[] row = new Object[deferred.length];
    for (int i = 0; i < row.length; i++) {
      row[i] = deferred[i].get();
    }
    return Writables.of(body.evaluate(row));
  }

  @Override
  public final String getDisplayString(String[] children) {
    return getStandardDisplayString(Arguments.nameOf(getClass()), children);
  }
}
