package comb.launcher.output;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A result, read once, row by row. A value is null, a String, a Number, a Boolean, a List of
 * strings or {@link Nested}.
 */
public interface Rows {
  List<String> columns();

  /** Fills in the next row, if there is one. */
  boolean next(@Nullable Object[] values);

  /** What the job has attached to the result, or nothing. Ask once, after the last row. */
  default String attachment() {
    return "";
  }

  default Rows watchedBy(Consumer<@Nullable Object[]> watcher) {
    Rows source = this;
    return new Rows() {
      @Override
      public List<String> columns() {
        return source.columns();
      }

      @Override
      public String attachment() {
        return source.attachment();
      }

      @Override
      public boolean next(@Nullable Object[] values) {
        boolean more = source.next(values);
        if (more) {
          watcher.accept(values);
        }
        return more;
      }
    };
  }
}
