package comb.ratings.parsing;

import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Head;
import comb.ratings.RatingValue;
import java.util.List;

/** Tells which of a file's first lines would be ratings, if the values were in a given column. */
final class RatingLines {
  private RatingLines() {}

  static long count(List<Head.Line> lines, int column, Head head) {
    return lines.stream().filter(line -> isRating(line, column, head)).count();
  }

  static boolean isRating(Head.Line line, int column, Head head) {
    long filled = line.fields.stream().filter(field -> !field.isEmpty()).count();
    if (column == Columns.ABSENT || filled < 3) {
      return column == Columns.ABSENT && filled >= 2;
    }
    return isValue(line.field(column), head);
  }

  /** Whether a column holds something, and nothing but what could be ratings. */
  static boolean holdValues(List<Head.Line> lines, int column, Head head) {
    List<String> values = Head.values(lines, column);
    return !values.isEmpty() && values.stream().allMatch(value -> isValue(value, head));
  }

  private static boolean isValue(String text, Head head) {
    try {
      RatingValue.parse(text, head.delimiter, RatingValue.label(false));
      return true;
    } catch (BadLine e) {
      return false;
    }
  }
}
