package comb.ratings.parsing;

import static comb.delimited.Columns.ABSENT;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Head;
import comb.delimited.HeaderAdvice;
import comb.delimited.Ids;
import comb.delimited.Role;
import comb.ratings.RatingTime;
import comb.ratings.RatingValue;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out a ratings file's delimiter and header from its first lines. */
public final class RatingLayouts {
  public final Columns columns;
  private final List<Delimiter> delimiters;
  final boolean needsTimes;

  /**
   * First come the user's {@code --delimiter} and {@code --columns}, if any. With {@code
   * takesEvents}, a file needs no column of ratings. With {@code needsTimes}, those of events are
   * read too.
   */
  public RatingLayouts(
      @Nullable String delimiter, @Nullable String given, boolean takesEvents, boolean needsTimes) {
    this.needsTimes = needsTimes;
    delimiters = Delimiter.candidates(delimiter, "--delimiter", true);
    columns =
        new Columns(given, "--columns", takesEvents, Role.USER, Role.ITEM, Role.RATING, Role.TIME);
  }

  RatingLayout of(String file, Bytes start) {
    Columns own = columns.in(file);
    List<Head> heads = Head.under(delimiters, file, start, own);
    for (Head head : heads) {
      // A title such as "Each user and movie rating" must not hide the ratings below it.
      if (head.header != null
          && (head.delimiter != Delimiter.SPACES
              || head.rows().isEmpty()
              || own.needHeader()
              || ratings(head, head.place(Role.RATING)) > 0
              // R's row names push the ratings to the right.
              || ratings(head, head.place(Role.RATING) + 1) > 0)) {
        return new RatingLayout(head, false, needsTimes);
      }
      head.header = null;
    }
    int rating = own.needHeader() ? 2 : own.of(Role.RATING, null, file);
    boolean areEvents =
        own.isOptional(Role.RATING) && !own.areInOrder() && holdsEvents(heads, rating);
    Head head = likeliest(heads, areEvents ? ABSENT : rating);
    if (!head.lines.isEmpty()
        && (own.needHeader() || (rating != ABSENT && startsWithNames(head)))) {
      head.header = head.lines.get(0);
      if (!own.areInOrder()) {
        throw HeaderAdvice.unknownHeader(own, file, head.header.fields, head.header.fields);
      }
    }
    return new RatingLayout(head, areEvents, needsTimes);
  }

  /** Whether the first line is a header, although its names are not all known. */
  private static boolean startsWithNames(Head head) {
    List<String> first = head.lines.get(0).fields;
    if (first.size() < 2
        || first.stream().anyMatch(field -> Head.isNumber(field) || RatingTime.isDate(field))) {
      return false;
    }
    return (!head.columns.isOptional(Role.RATING) && head.columns.isPartOfHeader(first))
        || IntStream.range(2, first.size())
            .filter(column -> !Ids.isMissing(first.get(column)))
            .anyMatch(column -> 2 * ratings(head, column) >= head.lines.size());
  }

  /** The split under which most lines are ratings. */
  private static Head likeliest(List<Head> heads, int column) {
    Head best = heads.get(0);
    long bestScore = -1;
    Head tied = null;
    for (Head head : heads) {
      // "1, 10, 5" splits at spaces too, so they win only when they do far better.
      long score = ratings(head, column) * (head.delimiter == Delimiter.SPACES ? 1 : 3);
      if (score > bestScore || (bestScore == 0 && best.widest() < 2)) {
        best = head;
        bestScore = score;
        tied = null;
      } else if (score == bestScore && score > 0 && head.delimiter != Delimiter.SPACES) {
        tied = head;
      }
    }
    if (tied != null) {
      throw doubt(best, tied);
    }
    return best;
  }

  private static boolean holdsEvents(List<Head> heads, int rating) {
    Head other = null;
    for (Head head : heads) {
      long ratings = ratings(head, rating);
      if (head.delimiter != Delimiter.SPACES && ratings > 0) {
        return false;
      } else if (head.delimiter != Delimiter.SPACES) {
        other = head.splitsMostLines() ? head : other;
      } else if (other == null) {
        return ratings == 0;
      } else if (2 * ratings > other.lines.size()) {
        // "user 1<tab>10" is an event, but "1 10 4,5" is a rating.
        throw doubt(other, head);
      }
    }
    return true;
  }

  private static CombException doubt(Head one, Head other) {
    return new CombException(
        "%s could be separated by %s or by %s; say which with --delimiter",
        one.file, one.delimiter.label, other.delimiter.label);
  }

  /** How many rows would be ratings if the values were in that column, or events without one. */
  static long ratings(Head head, int column) {
    return head.rows().stream().filter(line -> isRating(head, line, column)).count();
  }

  static boolean isRating(Head head, Head.Line line, int column) {
    long filled = line.fields.stream().filter(field -> !field.isEmpty()).count();
    return column == ABSENT
        ? filled >= 2
        : filled >= 3 && RatingValue.isValue(line.field(column), head.delimiter);
  }
}
