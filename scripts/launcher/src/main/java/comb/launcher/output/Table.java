package comb.launcher.output;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Aligned columns for a person to read. The first rows set the widths, and the rest stream. */
public final class Table implements Layout {
  private static final int MEASURED_ROWS = 1000;

  /** A longer cell is shown whole, but does not push the other rows' columns apart. */
  private static final int WIDEST = 60;

  private final boolean rounds;

  /** With {@code rounds}, doubles show four decimal places. */
  public Table(boolean rounds) {
    this.rounds = rounds;
  }

  @Override
  public void write(Rows rows, Writer out) throws IOException {
    List<String> columns = rows.columns();
    @Nullable Object[] values = columns.toArray(new Object[0]);
    int[] widths = new int[values.length];
    boolean[] numeric = new boolean[values.length];
    List<String[]> first = new ArrayList<>();
    boolean more;
    do {
      String[] cells = cells(values, columns);
      first.add(cells);
      for (int column = 0; column < cells.length; column++) {
        widths[column] =
            Math.max(widths[column], Math.min(WIDEST, TerminalText.width(cells[column])));
        numeric[column] |= values[column] instanceof Number;
      }
      more = rows.next(values);
    } while (more && first.size() <= MEASURED_ROWS);
    first.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toArray(String[]::new));
    for (String[] cells : first) {
      out.write(line(cells, widths, numeric));
    }
    for (; more; more = rows.next(values)) {
      out.write(line(cells(values, columns), widths, numeric));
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

  private static String line(String[] cells, int[] widths, boolean[] numeric) {
    StringJoiner line = new StringJoiner("  ");
    for (int column = 0; column < cells.length; column++) {
      String padding = " ".repeat(Math.max(0, widths[column] - TerminalText.width(cells[column])));
      line.add(numeric[column] ? padding + cells[column] : cells[column] + padding);
    }
    return line.toString().stripTrailing() + "\n";
  }
}
