package comb.launcher.output;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A result, read once, row by row. A value is null, a String, a Number, a Boolean or {@link
 * Nested}.
 */
public interface Rows {
  List<String> columns();

  /** Fills in the next row, if there is one. */
  boolean next(@Nullable Object[] values);
}
