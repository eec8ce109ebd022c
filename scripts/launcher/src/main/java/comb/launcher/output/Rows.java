package comb.launcher.output;

import com.google.common.collect.Iterators;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A result, read once, row by row. A value is null, a String, a Number, a Boolean, a List of
 * strings or {@link Nested}; binary is in Base64. {@code types} are Hive's, though a nested one may
 * be just "array", "map" or "struct". {@code attachment} gives what the job has attached to the
 * result, or nothing; ask it once, after the last row.
 */
public record Rows(
    List<String> columns,
    List<String> types,
    Iterator<@Nullable Object[]> iterator,
    Supplier<String> attachment)
    implements Iterable<@Nullable Object[]> {
  /** Other rows, each made from one of these as it is read. */
  public Rows map(
      List<String> names, List<String> kinds, UnaryOperator<@Nullable Object[]> change) {
    return new Rows(names, kinds, Iterators.transform(iterator, change::apply), attachment);
  }

  /** A row's values by the names of their columns; null for a column that is not there. */
  Function<String, @Nullable Object> byName(@Nullable Object[] row) {
    return column -> {
      int at = columns.indexOf(column);
      return at < 0 ? null : row[at];
    };
  }
}
