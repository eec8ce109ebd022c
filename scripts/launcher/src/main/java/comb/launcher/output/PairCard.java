package comb.launcher.output;

import comb.launcher.TerminalText;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one row of explain, for a person to read. {@code shades} colours the grid for a terminal. */
public record PairCard(boolean shades) implements Layout {
  @Override
  public void write(Rows rows, Writer out) throws IOException {
    for (@Nullable Object[] row : rows) {
      write(rows.byName(row), out);
    }
  }

  private void write(Function<String, @Nullable Object> row, Writer out) throws IOException {
    String title = TerminalText.visible(String.valueOf(row.apply("title")));
    String other = TerminalText.visible(String.valueOf(row.apply("similar_title")));
    if (row.apply("grid") instanceof Nested cells && !cells.json().equals("[]")) {
      out.write("Users by their ratings of " + title + " (down) and " + other + " (across):\n\n");
      out.write(new RatingGrid(cells).draw(shades) + "\n");
    }
    out.write(String.format(Locale.ROOT, "co-raters    %,d\n", (Long) row.apply("co_raters")));
    for (String figure : List.of("correlation", "cosine", "score")) {
      if (row.apply(figure) != null) {
        String text = Estimates.text(row, figure);
        out.write(String.format("%-12s %s\n", figure, text.replace(")", ", with 95% confidence)")));
      }
    }
    String verb = row.apply("rank") == null ? " is not" : " is";
    out.write(
        "\n" + other + verb + " in the list of " + title + ": " + row.apply("reason") + ".\n");
  }
}
