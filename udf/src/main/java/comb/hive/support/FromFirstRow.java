package comb.hive.support;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value that is the same in every row, so that a task works it out from its first. */
public final class FromFirstRow<T> {
  private final Function<Object[], T> reader;
  private @Nullable T value;

  public FromFirstRow(Function<Object[], T> reader) {
    this.reader = reader;
  }

  public T in(Object[] row) {
    if (value == null) {
      value = reader.apply(row);
    }
    return value;
  }
}
