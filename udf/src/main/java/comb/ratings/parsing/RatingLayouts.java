package comb.ratings.parsing;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Head;
import comb.delimited.HeaderAdvice;
import comb.delimited.Ids;
import comb.delimited.Role;
import comb.ratings.RatingTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out a ratings file's layout from its first lines, and refuses what is ambiguous. */
public final class RatingLayouts {
  private static final Role[] ROLES = {Role.USER, Role.ITEM, Role.RATING, Role.TIME};

  private final List<Delimiter> delimiters;
  public final Columns columns;
  private final boolean takesEvents;
  private final boolean needsTimes;

  /**
   * First come the user's {@code --delimiter} and {@code --columns}, if any. With {@code
   * takesEvents}, a file needs no column of ratings. With {@code needsTimes}, those of events are
   * read too.
   */
  public RatingLayouts(
      @Nullable String delimiter,
      @Nullable String columns,
      boolean takesEvents,
      boolean needsTimes) {
    this.needsTimes = needsTimes;
    this.takesEvents = takesEvents;
    this.delimiters = Delimiter.candidates(delimiter, "--delimiter", true);
    this.columns = new Columns(columns, "--columns", takesEvents, ROLES);
  }

  public RatingLayout of(String file, Bytes start) {
    List<Head> heads = Head.under(delimiters, file, start, columns);
    for (Head head : heads) {
      Head.Line header = head.header(columns);
      // A title such as "Each user and movie rating" must not hide the ratings below it.
      if (header != null
          && (head.delimiter != Delimiter.SPACES || isFollowedWell(head, header, file))) {
        return layout(file, head, header, false);
      }
    }
    int rating = columns.needHeader() ? 2 : columns.of(Role.RATING, null, file);
    boolean areEvents =
        takesEvents && !columns.areInOrder() && DelimiterChoice.holdsEvents(file, heads, rating);
    Head head = DelimiterChoice.likeliest(file, heads, areEvents ? Columns.ABSENT : rating);
    if (!startsWithNames(head, rating)) {
      return layout(file, head, null, areEvents);
    }
    Head.Line names = head.lines.get(0);
    if (columns.areInOrder()) {
      return layout(file, head, names, false);
    }
    throw HeaderAdvice.unknownHeader(columns, file, names.fields);
  }

  /** Whether the first line is a header, although its names are not all known. */
  private boolean startsWithNames(Head head, int rating) {
    if (head.lines.isEmpty() || head.isDeclared || columns.needHeader()) {
      return !head.lines.isEmpty();
    }
    List<String> first = head.lines.get(0).fields;
    List<Head.Line> below = head.below(head.lines.get(0));
    boolean standsOverNumbers =
        IntStream.range(2, first.size())
            .anyMatch(
                column ->
                    !Ids.isMissing(first.get(column))
                        && 2 * RatingLines.count(below, column, head) > below.size());
    return rating != Columns.ABSENT
        && first.size() > 1
        && first.stream().noneMatch(field -> Head.isNumber(field) || RatingTime.isDate(field))
        && (standsOverNumbers || (!takesEvents && columns.isPartOfHeader(first)));
  }

  private boolean isFollowedWell(Head head, Head.Line header, String file) {
    List<Head.Line> below = head.below(header);
    return below.isEmpty()
        || RatingLines.count(below, columns.of(Role.RATING, header.fields, file), head) > 0;
  }

  private RatingLayout layout(
      String file, Head head, Head.@Nullable Line header, boolean areUnnamedEvents) {
    List<String> names = header == null ? null : header.fields;
    int[] places = Arrays.stream(ROLES).mapToInt(role -> columns.of(role, names, file)).toArray();
    List<Head.Line> lines = head.below(header);
    if (header != null) {
      MisleadingStarts.refuseRatingsAbove(file, head, header, places[2]);
    } else if (!columns.areGiven()) {
      MisleadingStarts.refuseRagged(file, head, areUnnamedEvents);
      places[2] = areUnnamedEvents ? Columns.ABSENT : places[2];
      places[3] = areUnnamedEvents || !holdsTimes(lines, places[3]) ? Columns.ABSENT : places[3];
    }
    if (areUnnamedEvents) {
      UnnamedEvents.check(file, head, columns);
    } else if (!columns.areGiven()
        && MisleadingStarts.startsWithRowNumbers(lines, header, head, takesEvents)
        && IntStream.of(places).anyMatch(at -> at == 0)) {
      throw new CombException(
          file + ": the first column looks like row numbers, not ids; " + columns.advice());
    }
    if (places[2] == Columns.ABSENT && !columns.settleEvents()) {
      MisleadingStarts.refuseUnreadRatings(file, head, header, places);
    }
    boolean areStrengths = columns.isStrength(names);
    if (!needsTimes && (areStrengths || places[2] == Columns.ABSENT)) {
      // No time need settle the repeats of an event.
      places[3] = Columns.ABSENT;
    }
    int[] shown = places.clone();
    shown[3] = places[3] < head.widest() ? places[3] : Columns.ABSENT;
    boolean mayBeEvents = !takesEvents && RatingLines.count(lines, places[2], head) == 0;
    return new RatingLayout(
        head,
        places,
        header,
        width(head, names, areUnnamedEvents),
        lines.isEmpty() ? null : columns.reading(shown, names),
        mayBeEvents,
        areStrengths);
  }

  private int width(Head head, @Nullable List<String> names, boolean areUnnamedEvents) {
    if (areUnnamedEvents) {
      return Math.max(2, head.widest());
    } else if (columns.areGiven() || head.delimiter != Delimiter.COMMA) {
      return RatingLayout.ANY_WIDTH;
    }
    return names != null
        ? names.size()
        : head.lines.stream()
            .mapToInt(line -> line.fields.size())
            .filter(size -> size > 2)
            .min()
            .orElse(RatingLayout.ANY_WIDTH);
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
