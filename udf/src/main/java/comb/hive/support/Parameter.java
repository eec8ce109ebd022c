package comb.hive.support;

import comb.common.CombException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reads one argument from each row, as a plain Java value. {@link Arguments} makes these. */
public final class Parameter<T> {
  private final boolean given;
  private final @Nullable Object constant;
  private final int index;
  private final String label;
  private final Function<Object, T> reader;

  Parameter(@Nullable ObjectInspector type, int index, String label, Function<Object, T> reader) {
    boolean isConstant = type instanceof ConstantObjectInspector;
    constant =
        type != null && isConstant
            ? ((ConstantObjectInspector) type).getWritableConstantValue()
            : null;
    given = isConstant ? constant != null : type != null;
    this.index = index;
    this.label = label;
    this.reader = reader;
  }

  /** False if the argument was left out, or is a NULL constant. */
  public boolean isGiven() {
    return given;
  }

  /** Null unless Hive says that the argument is a constant. */
  public @Nullable T constant() {
    return constant == null ? null : reader.apply(constant);
  }

  public boolean isNull(Object[] row) {
    return !given || row[index] == null;
  }

  /** Null if the argument is NULL or was left out. */
  public @Nullable T orNull(Object[] row) {
    return isNull(row) ? null : reader.apply(row[index]);
  }

  public void ifPresent(Object[] row, Consumer<T> action) {
    T value = orNull(row);
    if (value != null) {
      action.accept(value);
    }
  }

  public T or(Object[] row, T fallback) {
    T value = orNull(row);
    return value == null ? fallback : value;
  }

  public T in(Object[] row) {
    T value = orNull(row);
    if (value == null) {
      throw new CombException(label + " must not be NULL");
    }
    return value;
  }
}
