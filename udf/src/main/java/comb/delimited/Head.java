package comb.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import comb.common.Bytes;
import comb.common.CombException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** The first lines of a file that are not blank, as one delimiter would split them. */
public final class Head {
  /** Starts a first line that is known to be the header. */
  public static final byte DECLARED = 2;

  private static final int MOST_LINES = 100;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,3})?");

  public final Delimiter delimiter;
  public final boolean isDeclared;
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
    isDeclared = isDeclared(text);
    for (int at = text.from + (isDeclared ? 1 : 0), number = isDeclared ? 0 : 1;
        at < text.to && lines.size() < MOST_LINES;
        number++) {
      at = fields.split(text.array, at, text.to);
      if (!fields.isBlank()) {
        lines.add(new Line(fields.texts(), number, at - text.from));
      }
    }
  }

  private static boolean isDeclared(Bytes text) {
    return text.length() > 0 && text.array[text.from] == DECLARED;
  }

  public static boolean isJsonArray(Bytes text) {
    return new String(text.array, text.from, Math.min(text.length(), 100), ISO_8859_1)
        .matches("(?s)\\s*\\[\\s*[\"{\\[].*");
  }

  /** The file's start under each of {@code delimiters}. */
  public static List<Head> under(
      List<Delimiter> delimiters, String file, Bytes text, Columns columns) {
    if (isDeclared(text)) {
      return Collections.singletonList(new Head(text, Delimiter.CONTROL_A));
    }
    if (isJsonArray(text)) {
      throw new CombException(
          file
              + " holds a JSON array; put one object on each line, as jq -c '.[]' does for an array of objects");
    }
    for (int i = text.from; i < text.to; i++) {
      if (text.array[i] == 0) {
        throw new CombException(
            file
                + " holds NUL bytes, so it is not plain text; save it as CSV,"
                + " or give "
                + columns.option.replace("columns", "encoding")
                + " UTF-16LE or UTF-16BE if it is UTF-16 without a byte-order mark");
      }
    }
    boolean hasControlA =
        ArrayUtils.indexOf(
                Arrays.copyOfRange(text.array, text.from, Math.min(text.to, text.from + 4096)),
                (byte) 1)
            >= 0;
    return delimiters.stream()
        .filter(each -> each != Delimiter.CONTROL_A || hasControlA || delimiters.size() == 1)
        .map(each -> new Head(text, each))
        .collect(Collectors.toList());
  }

  /** The first line that has the names of a header. */
  public @Nullable Line header(Columns columns) {
    for (Line line : lines) {
      if ((isDeclared || (line.fields.size() > 1 && !isNumeric(line.fields)))
          && columns.isHeader(line.fields)) {
        return line;
      }
      if (isDeclared) {
        return columns.areInOrder() ? line : null;
      }
    }
    return null;
  }

  /** The values that a column has in these lines, without the missing ones. */
  public static List<String> values(List<Line> lines, int column) {
    return lines.stream()
        .map(line -> line.field(column))
        .filter(value -> !Ids.isMissing(value))
        .collect(Collectors.toList());
  }

  public static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  public int widest() {
    return lines.stream().mapToInt(line -> line.fields.size()).max().orElse(0);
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
