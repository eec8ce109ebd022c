package comb.delimited;

import comb.common.Bytes;
import comb.common.CombException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The first lines of a file that are not blank, as one delimiter would split them. */
public final class Head {
  private static final int MOST_LINES = 100;

  public final Delimiter delimiter;
  public final List<Line> lines = new ArrayList<>();

  /** One line and its place in the file. */
  public static final class Line {
    public final List<String> fields;
    public final int number;

    /** The offset of the next line. */
    public final int end;

    Line(List<String> fields, int number, int end) {
      this.fields = fields;
      this.number = number;
      this.end = end;
    }

    public String field(int column) {
      return column >= 0 && column < fields.size() ? fields.get(column) : "";
    }
  }

  private Head(Bytes text, Delimiter delimiter) {
    this.delimiter = delimiter;
    Fields fields = new Fields(delimiter, false);
    for (int at = text.from, number = 1; at < text.to && lines.size() < MOST_LINES; number++) {
      at = fields.split(text.array, at, text.to);
      if (!fields.isBlank()) {
        lines.add(new Line(fields.texts(), number, at - text.from));
      }
    }
  }

  /** The file's start under each of {@code delimiters}. */
  public static List<Head> under(List<Delimiter> delimiters, String file, Bytes text) {
    for (int i = text.from; i < text.to; i++) {
      if (text.array[i] == 0) {
        throw new CombException(
            file
                + " holds NUL bytes, so it is not plain text; save it as CSV,"
                + " or give --encoding if it is UTF-16 without a byte-order mark");
      }
    }
    return delimiters.stream().map(each -> new Head(text, each)).collect(Collectors.toList());
  }

  /** The first line that has the names of a header. */
  public @Nullable Line header(Columns columns) {
    for (Line line : lines) {
      if (line.fields.size() > 1 && !isNumeric(line.fields) && columns.isHeader(line.fields)) {
        return line;
      }
    }
    return null;
  }

  public boolean splitsMostLines() {
    return 2 * lines.stream().filter(line -> line.fields.size() > 1).count() > lines.size();
  }

  public List<Line> above(Line header) {
    return lines.subList(0, lines.indexOf(header));
  }

  public List<Line> below(@Nullable Line header) {
    return header == null ? lines : lines.subList(lines.indexOf(header) + 1, lines.size());
  }

  /** Spares ordinary lines the costly comparison with every name: a job may have many files. */
  private static boolean isNumeric(List<String> fields) {
    return fields.stream().allMatch(field -> field.chars().noneMatch(Character::isLetter));
  }
}
