package comb.launcher.output;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A header, then a line for each row. */
enum Separated implements Layout {
  TSV('\t') {
    @Override
    String escape(String text) {
      int at = 0;
      while (at < text.length() && text.charAt(at) > '\r' && text.charAt(at) != '\\') {
        at++;
      }
      return at == text.length()
          ? text
          : text.replace("\\", "\\\\")
              .replace("\t", "\\t")
              .replace("\n", "\\n")
              .replace("\r", "\\r");
    }
  },
  CSV(',') {
    @Override
    String escape(String text) {
      String guarded = FORMULA.matcher(text).lookingAt() ? "'" + text : text;
      return NEEDS_QUOTES.matcher(guarded).find()
          ? '"' + guarded.replace("\"", "\"\"") + '"'
          : guarded;
    }
  };

  /** What a spreadsheet would run, also once it has trimmed the cell. */
  private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|\\s*+[-=+@＝＋－＠]");

  /** Semicolons and tabs too: some spreadsheets split there, and would find a formula after one. */
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[,\"\\r\\n;\\t]");

  private final char separator;

  Separated(char separator) {
    this.separator = separator;
  }

  abstract String escape(String text);

  @Override
  public void write(Rows rows, Writer out) throws IOException {
    StringBuilder line = new StringBuilder();
    out.write(line(rows.columns().toArray(), rows.columns(), line));
    for (@Nullable Object[] row : rows) {
      out.write(line(row, rows.columns(), line));
    }
  }

  /** Whole, since a writer takes a lock for each call, which costs as much as a cell does. */
  private String line(@Nullable Object[] row, List<String> columns, StringBuilder line) {
    line.setLength(0);
    for (int column = 0; column < row.length; column++) {
      String text = Cells.text(row[column], columns.get(column));
      line.append(row[column] instanceof Number ? text : escape(text));
      line.append(column + 1 < row.length ? separator : '\n');
    }
    return line.toString();
  }
}
