package comb.hive.support;

import comb.common.CombException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads one argument from each row, as a plain Java value. {@link Arguments} makes these. */
public final class Parameter<T> {
  private final boolean given;
  private final int index;
  private final String label;
  private final Function<Object, @Nullable T> reader;

  Parameter(boolean given, int index, String label, Function<Object, @Nullable T> reader) {
    this.given = given;
    this.index = index;
    this.label = label;
    this.reader = reader;
  }

  /** False if the argument was left out, or is a bare NULL. */
  public boolean isGiven() {
    return given;
  }

  /** Null if the argument is NULL or was left out. */
  public @Nullable T orNull(Object[] row) {
    return index >= row.length || row[index] == null ? null : reader.apply(row[index]);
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
