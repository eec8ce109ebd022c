package comb.launcher.output;

import java.io.IOException;
import java.io.Writer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Grep's result as grep writes it: the cells between colons, with no header and no escapes. */
final class GrepLayout implements Layout {
  @Override
  public void write(Rows rows, Writer out) throws IOException {
    for (@Nullable Object[] row : rows) {
      // Only a count is of one pattern.
      for (int column = row[0] == null ? 1 : 0; column < row.length; column++) {
        out.write(Objects.toString(row[column], ""));
        out.write(column + 1 < row.length ? ':' : '\n');
      }
    }
  }
}
