package comb.ratings.parsing;

import static comb.common.CombException.quote;
import static comb.delimited.Columns.ABSENT;
import static comb.ratings.parsing.RatingLayouts.isRating;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Head;
import comb.delimited.HeaderAdvice;
import comb.delimited.Role;
import comb.ratings.RatingTime;
import comb.ratings.RatingValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Refuses the starts of a ratings file that would be read wrongly without a word. */
final class MisleadingStarts {
  private static final int FEWEST_ROW_NUMBERS = 3;

  /** What other headers call users and items. */
  private static final Pattern NAMES =
      Pattern.compile(
          "(person|session|account|article|page|customer|artist|track|song)(id|name)?|username|uid|url");

  private final Head head;
  private final Columns columns;
  private final List<Head.Line> lines;

  MisleadingStarts(Head head) {
    this.head = head;
    columns = head.columns;
    lines = head.rows();
  }

  /** {@code places} has the columns of the user, the item, the rating and the time. */
  void refuse(int[] places, boolean areUnnamedEvents) {
    if (head.header != null) {
      refuseRatingsAbove(head.header, places[2]);
    } else if (!columns.areGiven() && !lines.isEmpty()) {
      refuseRagged(areUnnamedEvents);
      refuseIf(
          columns.folder(Role.USER) != null || columns.folder(Role.ITEM) != null,
          " has no header, and a folder that could be its user or item; list the file's columns in"
              + " order, and then any that only a folder has, as in --columns %s",
          columns.folder(Role.USER) == null ? "user,rating,time,item" : "item,rating,time,user");
    }
    if (areUnnamedEvents && !lines.isEmpty()) {
      refuseFalseEvents(lines.get(0));
    } else if (!columns.areInOrder() && lines.size() >= FEWEST_ROW_NUMBERS) {
      refuseIf(
          head.header == null ? countsFromZero() : hasRowNames(head.header, places[2]),
          ": the first column looks like row numbers, not ids; if so, give --columns -,%s and otherwise --columns %<s",
          columns.inOrder(places, head.widest() - 1, head.names()));
    }
    if (places[2] == ABSENT && columns.folder(Role.RATING) == null && !columns.settleEvents()) {
      IntStream.range(0, head.widest())
          .filter(at -> !ArrayUtils.contains(places, at))
          .forEach(this::refuseUnreadRatings);
    }
  }

  private void refuseRatingsAbove(Head.Line header, int rating) {
    for (Head.Line line : head.lines.subList(0, head.lines.indexOf(header))) {
      // A title line may hold a delimiter too, but has spaces between its words.
      boolean isLike =
          rating == ABSENT
              ? isRating(head, line, ABSENT) && !(line.field(0) + line.field(1)).contains(" ")
              : isRating(head, line, rating) || isRating(head, line, 2);
      refuseIf(
          isLike && head.delimiter != Delimiter.SPACES,
          ", line %s: this looks like a rating, but stands above the header on line %s; move the header to the top, or remove the line",
          line.number,
          header.number);
    }
  }

  /** Without a header, only a time or a decimal comma can make one rating longer than another. */
  private void refuseRagged(boolean areEvents) {
    String sign =
        String.join(" ", lines.get(0).fields).matches("\\d+:")
            ? "line " + lines.get(0).number + " heads a block"
            : "";
    List<Head.Line> rows = new ArrayList<>(lines);
    rows.removeIf(line -> !isRating(head, line, areEvents ? ABSENT : 2));
    rows.sort(Comparator.comparingInt(MisleadingStarts::filled));
    if (sign.isEmpty() && !rows.isEmpty()) {
      Head.Line first = rows.get(0);
      Head.Line last = rows.get(rows.size() - 1);
      if (filled(last) - filled(first) > (areEvents ? 0 : 1)) {
        sign =
            String.format(
                "line %s has %s fields, and line %s has %s",
                first.number, filled(first), last.number, filled(last));
      }
    }
    refuseIf(
        !sign.isEmpty(),
        " has rows of different lengths (%s); write one user and one item on each line, with quotes around a field that holds the delimiter",
        sign);
  }

  private static int filled(Head.Line line) {
    return 1
        + IntStream.range(0, line.fields.size())
            .reduce(0, (last, at) -> line.field(at).isEmpty() ? last : at);
  }

  /** Any two fields make an event, so a file of something else would pass for events. */
  private void refuseFalseEvents(Head.Line first) {
    refuseIf(
        columns.isPartOfHeader(first.fields)
            || first.fields.stream()
                .limit(2)
                .anyMatch(name -> NAMES.matcher(Role.plain(name)).matches())
            || head.onlyFirstFails(line -> (line.field(0) + line.field(1)).matches(".*\\d.*"))
            || head.onlyFirstFails(line -> line.field(0).matches("\\d*")),
        ": line %s may be a header or an event; say which with --columns user=%s,item=%s or --columns user,item",
        first.number,
        HeaderAdvice.typed(first.field(0)),
        HeaderAdvice.typed(first.field(1)));
    List<String> items = head.values(1);
    refuseIf(
        2 * items.stream().filter(RatingTime::isDate).count() > items.size(),
        ": the items in its second column would be times, such as %s; list the columns in order, as in --columns user,time,item",
        quote(items.isEmpty() ? "" : items.get(0)));
    refuseIf(
        lines.size() > 1
            && new HashSet<>(head.values(0)).size() == lines.size()
            && 2 * items.stream().filter(item -> item.contains(" ")).count() > lines.size(),
        " looks like a catalogue, with one title for each id; give it to --items, or if it holds events, say so with --columns user,item");
  }

  /** A file is events only if no column could be the rating. */
  private void refuseUnreadRatings(int column) {
    if (RatingValue.couldBeRatings(head.values(column), head.delimiter)) {
      if (head.header != null && Role.couldNameRating(head.header.field(column))) {
        throw HeaderAdvice.unreadRating(head.file, head.header.field(column));
      }
      refuseIf(
          head.header == null,
          ": column %s could be the rating; give --columns user,item,%srating, or for events --columns user,item",
          column + 1,
          StringUtils.repeat("-,", column - 2));
    }
  }

  /** R writes them, in any order, and its header does not name them. */
  private boolean hasRowNames(Head.Line header, int rating) {
    int width = header.fields.size() + 1;
    return lines.stream().allMatch(line -> line.fields.size() == width)
        && lines.stream().anyMatch(line -> filled(line) == width)
        && (rating == ABSENT || RatingLayouts.ratings(head, rating + 1) > 0)
        && new HashSet<>(head.values(0)).size() == lines.size();
  }

  /** As pandas numbers its rows. Three columns could also be numbered events. */
  private boolean countsFromZero() {
    int number = 0;
    for (Head.Line line : lines) {
      boolean hasSpareColumn =
          isRating(head, line, 3) || (columns.isOptional(Role.RATING) && line.fields.size() > 2);
      if (!hasSpareColumn || !line.field(0).equals(Integer.toString(number++))) {
        return false;
      }
    }
    return true;
  }

  private void refuseIf(boolean isMisleading, String format, Object... values) {
    if (isMisleading) {
      throw new CombException(head.file.replace("%", "%%") + format, values);
    }
  }
}
