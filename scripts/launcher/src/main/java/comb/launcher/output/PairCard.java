package comb.launcher.output;

import comb.launcher.TerminalText;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one row of explain, for a person to read. {@code shades} colours the grid for a terminal. */
public record PairCard(boolean shades) implements Layout {
  @Override
  public void write(Rows rows, Writer out) throws IOException {
    @Nullable Object[] values = new Object[rows.columns().size()];
    while (rows.next(values)) {
      Map<String, @Nullable Object> row = new HashMap<>();
      for (int column = 0; column < values.length; column++) {
        row.put(rows.columns().get(column), values[column]);
      }
      write(row, out);
    }
  }

  private void write(Map<String, @Nullable Object> row, Writer out) throws IOException {
    String title = TerminalText.visible(String.valueOf(row.get("title")));
    String other = TerminalText.visible(String.valueOf(row.get("similar_title")));
    if (row.get("grid") instanceof Nested cells && !cells.json().equals("[]")) {
      out.write("Users by their ratings of " + title + " (down) and " + other + " (across):\n\n");
      out.write(new RatingGrid(cells).draw(shades) + "\n");
    }
    out.write(String.format(Locale.ROOT, "co-raters    %,d\n", (Long) row.get("co_raters")));
    for (String figure : List.of("correlation", "cosine", "score")) {
      Object low = row.get(figure + "_low");
      if (row.get(figure) != null) {
        String text = Estimates.text(row.get(figure), low, row.get(figure + "_high"));
        out.write(String.format("%-12s %s\n", figure, text.replace(")", ", with 95% confidence)")));
      }
    }
    String verb = row.get("rank") == null ? " is not" : " is";
    out.write("\n" + other + verb + " in the list of " + title + ": " + row.get("reason") + ".\n");
  }
}
