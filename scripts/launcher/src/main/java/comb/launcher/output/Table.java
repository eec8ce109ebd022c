package comb.launcher.output;

import comb.launcher.TerminalText;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Aligned columns for a person to read. The first rows set the widths, and the rest stream. With
 * {@code rounds}, doubles show four decimal places. {@code room} is the width to fit.
 */
public record Table(boolean rounds, int room) implements Layout {
  private static final int MEASURED_ROWS = 1000;

  public Table(boolean rounds) {
    this(rounds, Integer.MAX_VALUE);
  }

  @Override
  public void write(Rows rows, Writer out) throws IOException {
    List<String> columns = rows.columns();
    TableColumns fitted = new TableColumns(columns, room);
    List<String[]> first = new ArrayList<>();
    while (rows.iterator().hasNext() && first.size() < MEASURED_ROWS) {
      @Nullable Object[] values = rows.iterator().next();
      String[] cells = cells(values, columns);
      fitted.measure(cells, values);
      first.add(cells);
    }
    // A job's titles say what its ids do, which is not known of a user's own columns.
    List<String> dropped = fitted.fit(rounds);
    out.write(fitted.header());
    for (String[] cells : first) {
      out.write(fitted.line(cells));
    }
    for (@Nullable Object[] values : rows) {
      out.write(fitted.line(cells(values, columns)));
    }
    if (!dropped.isEmpty()) {
      out.write("(No room for " + String.join(", ", dropped) + "; --format tsv has them.)\n");
    }
  }

  private String[] cells(@Nullable Object[] values, List<String> columns) {
    String[] cells = new String[values.length];
    for (int column = 0; column < cells.length; column++) {
      cells[column] =
          rounds && values[column] instanceof Double number
              ? rounded(number)
              : TerminalText.visible(Cells.text(values[column], columns.get(column)));
    }
    return cells;
  }

  static String rounded(@Nullable Object figure) {
    return String.format(Locale.ROOT, "%.4f", (Double) figure);
  }
}
