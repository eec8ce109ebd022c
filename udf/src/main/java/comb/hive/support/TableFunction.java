package comb.hive.support;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** A UDTF in plain Java values. It has no state for Hive to serialize: each task binds it anew. */
public abstract class TableFunction extends GenericUDTF {
  private final String columns;
  private transient Body body;

  /** Calls {@link #emit} for each row of output. */
  protected interface Body {
    void process(Object[] row) throws HiveException;

    /** A function that emits rows here must stand alone in its SELECT, not in a LATERAL VIEW. */
    default void finish() throws HiveException {}
  }

  /** {@code columns} are as in {@code item:string,ratings:bigint}. */
  protected TableFunction(String columns) {
    this.columns = columns;
  }

  protected abstract Body bind(Arguments arguments);

  /** Takes the values that {@link Writables} knows. */
  protected final void emit(@Nullable Object... values) throws HiveException {
    @Nullable Object[] row = new Object[values.length];
    for (int column = 0; column < row.length; column++) {
      row[column] = Writables.of(values[column]);
    }
    forward(row);
  }

  @Override
  public final StructObjectInspector initialize(StructObjectInspector given)
      throws UDFArgumentException {
    ObjectInspector[] inspectors =
        given.getAllStructFieldRefs().stream()
            .map(StructField::getFieldObjectInspector)
            .toArray(ObjectInspector[]::new);
    body = Arguments.bind(getClass(), inspectors, this::bind);
    return inspector(columns(inspectors));
  }

  /**
   * Whether users put it in a LATERAL VIEW. There Hive 4.0.1's planner can lose a WHERE, so such a
   * function keeps the planner out, where Hive can go on without it.
   */
  protected boolean isForLateralViews() {
    return false;
  }

  /** The planner asks this way, only for the columns. If that fails, Hive goes on without it. */
  @Override
  @SuppressWarnings("deprecation")
  public final StructObjectInspector initialize(ObjectInspector[] given)
      throws UDFArgumentException {
    return isForLateralViews() && mayFallBack()
        ? super.initialize(given)
        : inspector(columns(given));
  }

  private static boolean mayFallBack() {
    SessionState session = SessionState.get();
    return session == null
        || !"NEVER".equalsIgnoreCase(session.getConf().get("hive.cbo.fallback.strategy"));
  }

  /** For a function whose columns follow a constant argument. */
  protected String columns(ObjectInspector[] given) {
    return columns;
  }

  private static StructObjectInspector inspector(String columns) {
    return (StructObjectInspector) Writables.inspector("struct<" + columns + ">");
  }

  @Override
  public final void process(Object[] row) throws HiveException {
    body.process(row);
  }

  @Override
  public final void close() throws HiveException {
    body.finish();
  }

  @Override
  public final String toString() {
    return Arguments.nameOf(getClass());
  }
}
