package comb.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toList;

import comb.common.ByteScanner;
import comb.common.Bytes;
import comb.common.CombException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The first lines of a file that are not blank, as one delimiter would split them. */
public final class Head {
  private static final int MOST_LINES = 100;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,3})?");

  public final String file;
  public final Columns columns;
  public final Delimiter delimiter;
  public final List<Line> lines = new ArrayList<>();

  /** Unless a reader knows better, the first line that has the names of a header. */
  public @Nullable Line header;

  /** One line and its place in the file. */
  public static final class Line {
    public final List<String> fields;
    public final int number;

    /** The offset of the next line. */
    final int end;

    Line(List<String> fields, int number, int end) {
      this.fields = fields;
      this.number = number;
      this.end = end;
    }

    public String field(int column) {
      return column >= 0 && column < fields.size() ? fields.get(column) : "";
    }
  }

  private Head(String file, Bytes text, Delimiter delimiter, Columns columns) {
    this.file = file;
    this.columns = columns;
    this.delimiter = delimiter;
    Fields fields = new Fields(delimiter, delimiter.isCsv());
    int number = 1;
    for (int at = text.from; at < text.to && lines.size() < MOST_LINES; number += fields.lines) {
      at = fields.split(text.array, at, text.to);
      if (!fields.isBlank()) {
        lines.add(new Line(fields.texts(), number, at - text.from));
      }
    }
    header = lines.stream().filter(line -> columns.isHeader(line.fields)).findFirst().orElse(null);
  }

  public static boolean isJsonArray(Bytes text) {
    return new String(text.array, text.from, Math.min(text.length(), 100), ISO_8859_1)
        .matches("(?s)\\s*\\[\\s*[\"{\\[].*");
  }

  /** The file's start under each of {@code delimiters}. */
  public static List<Head> under(
      List<Delimiter> delimiters, String file, Bytes text, Columns columns) {
    ByteScanner scanner = new ByteScanner(text.array);
    if (isJsonArray(text)) {
      throw new CombException(
          "%s holds a JSON array; put one object on each line, as jq -c '.[]' does for an array of objects",
          file);
    } else if (scanner.find(text.from, text.to, 0) < text.to) {
      throw new CombException(
          "%s holds NUL bytes, so it is not plain text; save it as CSV,"
              + " or give %s UTF-16LE or UTF-16BE if it is UTF-16 without a byte-order mark",
          file, columns.option.replace("columns", "encoding"));
    }
    int early = Math.min(text.to, text.from + 4096);
    boolean hasControlA = scanner.find(text.from, early, 1) < early || delimiters.size() == 1;
    return delimiters.stream()
        .filter(each -> each != Delimiter.CONTROL_A || hasControlA)
        .map(each -> new Head(file, text, each, columns))
        .collect(toList());
  }

  public @Nullable List<String> names() {
    return header == null ? null : header.fields;
  }

  /** The lines below the header. */
  public List<Line> rows() {
    return lines.subList(lines.indexOf(header) + 1, lines.size());
  }

  /** Where they start in the file. */
  public int start() {
    return header == null ? 0 : header.end;
  }

  /** See {@link Columns#of}. */
  public int place(Role role) {
    return columns.of(role, names(), file);
  }

  /** What a column has below the header, without the missing values. */
  public List<String> values(int column) {
    return rows().stream()
        .map(line -> line.field(column))
        .filter(value -> !Ids.isMissing(value))
        .collect(toList());
  }

  /** Whether the first line fails a test that all the others pass. */
  public boolean onlyFirstFails(Predicate<Line> test) {
    return lines.size() > 1 && !test.test(lines.get(0)) && lines.stream().skip(1).allMatch(test);
  }

  public static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  public IntStream widths() {
    return lines.stream().mapToInt(line -> line.fields.size());
  }

  public int widest() {
    return widths().max().orElse(0);
  }

  public boolean splitsMostLines() {
    return 2 * widths().filter(width -> width > 1).count() > lines.size();
  }
}
