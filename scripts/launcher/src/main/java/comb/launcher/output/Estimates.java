package comb.launcher.output;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table in which each figure has its interval beside it, not in two columns of their own. */
public record Estimates(Layout table) implements Layout {
  @Override
  public Layout within(int columns) {
    return new Estimates(table.within(columns));
  }

  @Override
  public void write(Rows rows, Writer out) throws IOException {
    List<String> all = rows.columns();
    List<String> shown = all.stream().filter(column -> !column.matches(".*_(low|high)")).toList();
    @Nullable Object[] row = new Object[all.size()];
    Rows joined =
        new Rows() {
          @Override
          public List<String> columns() {
            return shown;
          }

          @Override
          public boolean next(@Nullable Object[] values) {
            boolean more = rows.next(row);
            for (int column = 0; more && column < values.length; column++) {
              int at = all.indexOf(shown.get(column));
              values[column] =
                  all.contains(shown.get(column) + "_low")
                      ? text(row[at], row[at + 1], row[at + 2])
                      : row[at];
            }
            return more;
          }
        };
    table.write(joined, out);
  }

  static String text(@Nullable Object figure, @Nullable Object low, @Nullable Object high) {
    return Table.rounded(figure)
        + (low == null ? "" : " (" + Table.rounded(low) + " to " + Table.rounded(high) + ")");
  }
}
