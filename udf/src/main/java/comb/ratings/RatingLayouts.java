package comb.ratings;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Head;
import comb.delimited.Role;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out a ratings file's layout from its first lines, and refuses what is ambiguous. */
public final class RatingLayouts {
  private static final Role[] ROLES = {Role.USER, Role.ITEM, Role.RATING, Role.TIME};
  private static final int FEWEST_ROW_NUMBERS = 3;

  private final List<Delimiter> delimiters;
  private final Columns columns;
  private final boolean takesEvents;

  /** The arguments are the user's {@code --delimiter} and {@code --columns}, if any. */
  public RatingLayouts(@Nullable String delimiter, @Nullable String columns) {
    this(delimiter, columns, false);
  }

  /** With {@code takesEvents}, a file needs no column of ratings. */
  public RatingLayouts(@Nullable String delimiter, @Nullable String columns, boolean takesEvents) {
    this.takesEvents = takesEvents;
    this.delimiters = Delimiter.candidates(delimiter, "--delimiter", true);
    this.columns = new Columns(columns, "--columns", takesEvents, ROLES);
  }

  public RatingLayout of(String file, Bytes start) {
    List<Head> heads = Head.under(delimiters, file, start);
    for (Head head : heads) {
      Head.Line header = head.header(columns);
      // A title such as "Each user and movie rating" must not hide the ratings below it.
      if (header != null
          && (head.delimiter != Delimiter.SPACES || isFollowedWell(head, header, file))) {
        return layout(file, head, header);
      }
    }
    if (columns.needHeader() && !heads.get(0).lines.isEmpty()) {
      throw new CombException(file + " has no header with the names that --columns gives");
    }
    int rating = columns.of(Role.RATING, null, file);
    if (takesEvents && !columns.areGiven() && holdsEvents(file, heads, rating)) {
      return UnnamedEvents.layout(file, likeliest(file, heads, Columns.ABSENT), columns);
    }
    return layout(file, likeliest(file, heads, rating), null);
  }

  private static boolean holdsEvents(String file, List<Head> heads, int rating) {
    Head spaced = null;
    Head other = null;
    for (Head head : heads) {
      if (ratings(head.lines, rating, head) > 0 && head.delimiter != Delimiter.SPACES) {
        return false;
      } else if (head.delimiter == Delimiter.SPACES) {
        spaced = head;
      } else if (head.splitsMostLines()) {
        other = head;
      }
    }
    long bySpaces = spaced == null ? 0 : ratings(spaced.lines, rating, spaced);
    // "user 1<tab>10" is an event, but "1 10 4,5" is a rating.
    if (other != null && 2 * bySpaces > other.lines.size()) {
      throw doubt(file, other.delimiter, Delimiter.SPACES);
    }
    return other != null || bySpaces == 0;
  }

  private static CombException doubt(String file, Delimiter one, Delimiter other) {
    return new CombException(
        String.format(
            "%s could be separated by %s or by %s; say which with --delimiter",
            file, one.label, other.label));
  }

  private boolean isFollowedWell(Head head, Head.Line header, String file) {
    List<Head.Line> below = head.below(header);
    return below.isEmpty()
        || ratings(below, columns.of(Role.RATING, header.fields, file), head) > 0;
  }

  /** The split under which most lines are ratings. */
  private Head likeliest(String file, List<Head> heads, int column) {
    Head best = heads.get(0);
    long bestScore = -1;
    Head tied = null;
    for (Head head : heads) {
      // "1, 10, 5" splits at spaces too, so they win only when they do far better.
      long score = ratings(head.lines, column, head) * (head.delimiter == Delimiter.SPACES ? 1 : 3);
      if (score > bestScore || (bestScore == 0 && widest(best) < 2)) {
        best = head;
        bestScore = score;
        tied = null;
      } else if (score == bestScore && score > 0 && head.delimiter != Delimiter.SPACES) {
        tied = head;
      }
    }
    if (tied != null) {
      throw doubt(file, best.delimiter, tied.delimiter);
    }
    return best;
  }

  private RatingLayout layout(String file, Head head, Head.@Nullable Line header) {
    List<String> names = header == null ? null : header.fields;
    int[] places = Arrays.stream(ROLES).mapToInt(role -> columns.of(role, names, file)).toArray();
    List<Head.Line> lines = head.below(header);
    if (header != null) {
      refuseRatingsAbove(file, head, header, places[2]);
    }
    if (places[2] == Columns.ABSENT) {
      // Repeats of an event are all alike, so no time need settle them.
      places[3] = Columns.ABSENT;
    }
    if (columns.areGiven()) {
      return new RatingLayout(head.delimiter, places, header, RatingLayout.ANY_WIDTH);
    }
    if (header == null && !holdsTimes(lines, places[3])) {
      places[3] = Columns.ABSENT;
    }
    if (startsWithRowNumbers(lines, header, head) && IntStream.of(places).anyMatch(at -> at == 0)) {
      throw new CombException(
          file + ": the first column looks like row numbers, not ids; " + columns.advice());
    }
    int width = RatingLayout.ANY_WIDTH;
    if (head.delimiter == Delimiter.COMMA) {
      width =
          names != null
              ? names.size()
              : lines.stream()
                  .mapToInt(line -> line.fields.size())
                  .filter(size -> size > 2)
                  .min()
                  .orElse(width);
    }
    return new RatingLayout(head.delimiter, places, header, width);
  }

  private static void refuseRatingsAbove(String file, Head head, Head.Line header, int column) {
    for (Head.Line line : head.above(header)) {
      if (head.delimiter != Delimiter.SPACES
          && (column == Columns.ABSENT
              ? isEventLike(line, head)
              : isRating(line, column, head) || isRating(line, 2, head))) {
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
    return isRating(line, Columns.ABSENT, head) && !(line.field(0) + line.field(1)).contains(" ");
  }

  /** An unnamed fourth column may be anything, such as a comment; times start with a digit. */
  private static boolean holdsTimes(List<Head.Line> lines, int column) {
    long words = 0;
    long times = 0;
    for (Head.Line line : lines) {
      String field = line.field(column);
      if (field.matches("(?s)-?\\d.*|.*\\d:\\d\\d.*|.*\\b\\d{4}")) {
        times++;
      } else if (!field.isEmpty()) {
        words++;
      }
    }
    return times >= words;
  }

  /** R writes row numbers that its header does not name; pandas can write them with no header. */
  private boolean startsWithRowNumbers(
      List<Head.Line> lines, Head.@Nullable Line header, Head head) {
    int first = header == null ? 0 : 1;
    for (int row = 0; row < lines.size(); row++) {
      Head.Line line = lines.get(row);
      // Three columns could also be numbered events.
      boolean hasSpareColumn =
          header == null
              ? isRating(line, 3, head) || (takesEvents && line.fields.size() > 2)
              : line.fields.size() == header.fields.size() + 1;
      if (!hasSpareColumn || !line.field(0).equals(Integer.toString(first + row))) {
        return false;
      }
    }
    return lines.size() >= FEWEST_ROW_NUMBERS;
  }

  private static int widest(Head head) {
    return head.lines.stream().mapToInt(line -> line.fields.size()).max().orElse(0);
  }

  private static long ratings(List<Head.Line> lines, int column, Head head) {
    return lines.stream().filter(line -> isRating(line, column, head)).count();
  }

  private static boolean isRating(Head.Line line, int column, Head head) {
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
