package comb.ratings;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Head;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts of a ratings file that would be read wrongly without a word. */
final class MisleadingStarts {
  private static final int FEWEST_ROW_NUMBERS = 3;

  private MisleadingStarts() {}

  static void refuseRatingsAbove(String file, Head head, Head.Line header, int column) {
    for (Head.Line line : head.above(header)) {
      if (head.delimiter != Delimiter.SPACES
          && (column == Columns.ABSENT
              ? isEventLike(line, head)
              : RatingLines.isRating(line, column, head) || RatingLines.isRating(line, 2, head))) {
        throw new CombException(
            String.format(
                "%s, line %s: this looks like a rating, but stands above the header on line %s;"
                    + " move the header to the top, or remove the line",
                file, line.number, header.number));
      }
    }
  }

  /** A title line may hold a delimiter too, but has spaces between its words. */
  private static boolean isEventLike(Head.Line line, Head head) {
    return RatingLines.isRating(line, Columns.ABSENT, head)
        && !(line.field(0) + line.field(1)).contains(" ");
  }

  /** R writes row numbers that its header does not name; pandas can write them with no header. */
  static boolean startsWithRowNumbers(
      List<Head.Line> lines, Head.@Nullable Line header, Head head, boolean takesEvents) {
    int first = header == null ? 0 : 1;
    for (int row = 0; row < lines.size(); row++) {
      Head.Line line = lines.get(row);
      // Three columns could also be numbered events.
      boolean hasSpareColumn =
          header == null
              ? RatingLines.isRating(line, 3, head) || (takesEvents && line.fields.size() > 2)
              : line.fields.size() == header.fields.size() + 1;
      if (!hasSpareColumn || !line.field(0).equals(Integer.toString(first + row))) {
        return false;
      }
    }
    return lines.size() >= FEWEST_ROW_NUMBERS;
  }
}
