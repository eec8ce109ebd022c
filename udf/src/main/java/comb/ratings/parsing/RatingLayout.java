package comb.ratings.parsing;

import static comb.common.CombException.quote;
import static comb.delimited.Columns.ABSENT;

import comb.common.Bytes;
import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Head;
import comb.delimited.Role;
import comb.ratings.RatingTime;
import comb.ratings.blocks.LineCount;
import comb.typed.Cells;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one file keeps the parts of a rating. */
final class RatingLayout {
  final Head head;
  final int user;
  final int item;
  final int rating;
  final int time;
  final boolean areStrengths;

  /** Otherwise each line is an event. */
  final boolean hasValues;

  /** Whether a folder gives the user, the item or the rating. */
  final boolean needsFolders;

  /** Of a line without a time. */
  final long folderTime;

  /** A line with more fields than this may have had a comma inside a field. */
  final int width;

  /** For the account. */
  final String reading;

  /** Follows the reason why a line is bad. */
  final String hint;

  /** The columns of the header, or else of the widest of the first lines. */
  private final int named;

  private final Bytes userName;
  private final Bytes itemName;

  RatingLayout(Head head, boolean areUnnamedEvents, boolean needsTimes) {
    this.head = head;
    Columns columns = head.columns;
    int[] places = columns.roles.stream().mapToInt(role -> place(head, role)).toArray();
    if (head.header == null && !columns.areGiven()) {
      places[2] = areUnnamedEvents ? ABSENT : places[2];
      places[3] = areUnnamedEvents || !holdsTimes(head, places[3]) ? ABSENT : places[3];
    }
    new MisleadingStarts(head).refuse(places, areUnnamedEvents);
    user = places[0];
    item = places[1];
    rating = places[2];
    areStrengths = columns.isStrength(head.names());
    hasValues = rating != ABSENT || columns.folder(Role.RATING) != null;
    needsFolders = user == ABSENT || item == ABSENT || (rating == ABSENT && hasValues);
    folderTime = RatingTime.of(columns.folder(Role.TIME));
    // No time need settle the repeats of an event.
    time = needsTimes || (hasValues && !areStrengths) ? places[3] : ABSENT;
    places[3] = time < head.widest() ? time : ABSENT;
    named = head.header == null ? head.widest() : head.header.fields.size();
    // R's header lacks a name for its first column.
    reading = columns.reading(places, columns.listed() > named ? null : head.names());
    boolean mayBeEvents =
        !columns.isOptional(Role.RATING) && RatingLayouts.ratings(head, rating) == 0;
    hint = mayBeEvents ? " (events without ratings need a --measure that counts)" : "";
    userName = Cells.of(head.header == null ? "" : head.header.field(user));
    itemName = Cells.of(head.header == null ? "" : head.header.field(item));
    if (needsFolders
        || (!areUnnamedEvents && (columns.areInOrder() || head.delimiter != Delimiter.COMMA))) {
      width = Integer.MAX_VALUE;
    } else if (head.header == null && !areUnnamedEvents) {
      width = head.widths().filter(count -> count > 2).min().orElse(Integer.MAX_VALUE);
    } else {
      width = head.header == null ? Math.max(2, head.widest()) : head.header.fields.size();
    }
  }

  /** Says if the columns are guessed, or if a header has them where no guess would. */
  void describeIn(LineCount count) {
    String shape = head.delimiter.label + head.widest();
    boolean isUsual = user == 0 && item == 1 && (rating == 2 || rating == ABSENT);
    count.guessedShape = head.header == null && !head.columns.areGiven() ? shape : "";
    count.unusualShape = isUsual ? "" : shape;
  }

  private static int place(Head head, Role role) {
    int place = head.place(role);
    return place >= head.widest() && head.columns.folder(role) != null ? ABSENT : place;
  }

  /** An unnamed fourth column may be anything, such as a comment; times start with a digit. */
  private static boolean holdsTimes(Head head, int column) {
    List<String> values = head.values(column);
    String time = "(?s)-?\\d.*|.*\\d:\\d\\d.*|.*\\b\\d{4}";
    return 2 * values.stream().filter(value -> value.matches(time)).count() >= values.size();
  }

  /** From a line, or else from a folder. */
  @Nullable Bytes cell(Fields line, Role role) {
    int at = new int[] {user, item, rating, time}[head.columns.roles.indexOf(role)];
    boolean isInLine = at != ABSENT && at < line.count;
    return isInLine
        ? new Bytes(line.bytes, line.starts[at], line.ends[at])
        : head.columns.folder(role);
  }

  boolean namesIds(Bytes userId, Bytes itemId) {
    return head.header != null && userId.holds(userName) && itemId.holds(itemName);
  }

  /** Throws {@link BadLine} unless the line has fields for the user, the item and the rating. */
  void check(Fields line) {
    int needed = Math.max(user, Math.max(item, rating)) + 1;
    // Two stray quotes must not make one id of all the lines between them.
    if ((line.hasOpenQuote && head.delimiter.isCsv())
        || (line.lines > 1 && (line.text(user) + line.text(item)).contains("\n"))) {
      throw new BadLine("a quote is not closed, or has a line end inside an id");
    } else if (line.hasOpenQuote && line.count < named) {
      throw new BadLine(
          "a quote is not closed on its line, and only CSV may have line ends in quotes");
    } else if (line.count < needed) {
      throw new BadLine(
          "a rating needs %s fields separated by %s, but the line has %s, starting %s",
          needed, head.delimiter.label, line.count, quote(line.text(0)));
    } else if (line.count > width) {
      new LongLine(line, this).check();
    }
  }
}
