package comb.ratings;

import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Head;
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
    try {
      RatingValue.parse(line.field(column), head.delimiter);
      return true;
    } catch (BadLine e) {
      return false;
    }
  }
}
