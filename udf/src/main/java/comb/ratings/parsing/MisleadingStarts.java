package comb.ratings.parsing;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Head;
import comb.delimited.HeaderAdvice;
import comb.delimited.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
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

  /**
   * Without a header, only an optional time or a decimal comma can make one rating longer than
   * another.
   */
  static void refuseRagged(String file, Head head, boolean areEvents) {
    if (!head.lines.isEmpty() && String.join(" ", head.lines.get(0).fields).matches("\\d+:")) {
      throw ragged(file, "line " + head.lines.get(0).number + " heads a block");
    }
    List<Head.Line> rows = new ArrayList<>(head.lines);
    rows.removeIf(line -> !RatingLines.isRating(line, areEvents ? Columns.ABSENT : 2, head));
    rows.sort(Comparator.comparingInt(MisleadingStarts::filled));
    if (!rows.isEmpty()) {
      Head.Line shortest = rows.get(0);
      Head.Line longest = rows.get(rows.size() - 1);
      if (filled(longest) - filled(shortest) > (areEvents ? 0 : 1)) {
        throw ragged(
            file,
            String.format(
                "line %s has %s fields, and line %s has %s",
                shortest.number, filled(shortest), longest.number, filled(longest)));
      }
    }
  }

  private static int filled(Head.Line line) {
    int count = line.fields.size();
    while (line.fields.get(count - 1).isEmpty()) {
      count--;
    }
    return count;
  }

  private static CombException ragged(String file, String sign) {
    return new CombException(
        file
            + " has rows of different lengths ("
            + sign
            + "); write one user and one item on each line, with quotes around a field that holds the delimiter");
  }

  /** A file is events only if no column could be the rating. */
  static void refuseUnreadRatings(
      String file, Head head, Head.@Nullable Line header, int[] places) {
    for (int column = 0; column < head.widest(); column++) {
      int place = column;
      if (IntStream.of(places).noneMatch(at -> at == place)
          && (header == null || Role.couldNameRating(header.field(column)))
          && RatingLines.holdValues(head.below(header), column, head)) {
        throw header == null
            ? new CombException(
                String.format(
                    "%s: column %s could be the rating; give --columns user,item,%srating, or for events --columns user,item",
                    file, column + 1, StringUtils.repeat("-,", column - 2)))
            : HeaderAdvice.unreadRating(file, header.field(column));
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
