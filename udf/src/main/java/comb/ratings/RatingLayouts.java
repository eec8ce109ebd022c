package comb.ratings;

import comb.common.Bytes;
import comb.common.CombException;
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
    if (takesEvents && !columns.areGiven() && DelimiterChoice.holdsEvents(file, heads, rating)) {
      return UnnamedEvents.layout(
          file, DelimiterChoice.likeliest(file, heads, Columns.ABSENT), columns);
    }
    return layout(file, DelimiterChoice.likeliest(file, heads, rating), null);
  }

  private boolean isFollowedWell(Head head, Head.Line header, String file) {
    List<Head.Line> below = head.below(header);
    return below.isEmpty()
        || RatingLines.count(below, columns.of(Role.RATING, header.fields, file), head) > 0;
  }

  private RatingLayout layout(String file, Head head, Head.@Nullable Line header) {
    List<String> names = header == null ? null : header.fields;
    int[] places = Arrays.stream(ROLES).mapToInt(role -> columns.of(role, names, file)).toArray();
    List<Head.Line> lines = head.below(header);
    if (header != null) {
      MisleadingStarts.refuseRatingsAbove(file, head, header, places[2]);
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
    if (MisleadingStarts.startsWithRowNumbers(lines, header, head, takesEvents)
        && IntStream.of(places).anyMatch(at -> at == 0)) {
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
}
