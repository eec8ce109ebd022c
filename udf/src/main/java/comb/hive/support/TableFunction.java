package comb.hive.support;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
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

  protected abstract Body bind(Arguments arguments) throws UDFArgumentException;

  /** Takes the values that {@link Writables} knows. */
  protected final void emit(@Nullable Object... values) throws HiveException {
    forward(Writables.of(Arrays.asList(values)));
  }

  @Override
  public final StructObjectInspector initialize(StructObjectInspector given)
      throws UDFArgumentException {
    Arguments arguments =
        new Arguments(
            getClass(),
            given.getAllStructFieldRefs().stream()
                .map(StructField::getFieldObjectInspector)
                .toArray(ObjectInspector[]::new));
    body = bind(arguments);
    arguments.refuseMore();
    return columns();
  }

  /**
   * Whether Hive 4's planner may work on a query with this function, as a view that it reads may
   * need. Not one for a LATERAL VIEW: there the planner of 4.0.1 can lose a WHERE.
   */
  protected boolean allowsPlanner() {
    return false;
  }

  /** The planner asks this way, only for the columns. If that fails, Hive goes on without it. */
  @Override
  @SuppressWarnings("deprecation")
  public final StructObjectInspector initialize(ObjectInspector[] given)
      throws UDFArgumentException {
    return allowsPlanner() ? columns() : super.initialize(given);
  }

  private StructObjectInspector columns() {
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
