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
    writeLine(rows.columns().toArray(), rows.columns(), out);
    for (@Nullable Object[] row : rows) {
      writeLine(row, rows.columns(), out);
    }
  }

  private void writeLine(@Nullable Object[] row, List<String> columns, Writer out)
      throws IOException {
    for (int column = 0; column < row.length; column++) {
      String text = Cells.text(row[column], columns.get(column));
      out.write(row[column] instanceof Number ? text : escape(text));
      out.write(column + 1 < row.length ? separator : '\n');
    }
  }
}
