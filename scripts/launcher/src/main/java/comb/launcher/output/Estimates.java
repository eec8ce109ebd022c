package comb.launcher.output;

import java.io.IOException;
import java.io.Writer;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A table in which each figure has its interval beside it, not in two columns of their own. */
public record Estimates(Layout table) implements Layout {
  @Override
  public void write(Rows rows, Writer out) throws IOException {
    List<String> shown =
        rows.columns().stream().filter(column -> !column.matches(".*_(low|high)")).toList();
    table.write(
        rows.map(
            shown,
            Collections.nCopies(shown.size(), "string"),
            row -> shown.stream().map(name -> cell(rows, row, name)).toArray()),
        out);
  }

  private static @Nullable Object cell(Rows rows, @Nullable Object[] row, String column) {
    Function<String, @Nullable Object> values = rows.byName(row);
    return rows.columns().contains(column + "_low") ? text(values, column) : values.apply(column);
  }

  static String text(Function<String, @Nullable Object> row, String figure) {
    Object low = row.apply(figure + "_low");
    Object high = row.apply(figure + "_high");
    return Table.rounded(row.apply(figure))
        + (low == null ? "" : " (" + Table.rounded(low) + " to " + Table.rounded(high) + ")");
  }
}
