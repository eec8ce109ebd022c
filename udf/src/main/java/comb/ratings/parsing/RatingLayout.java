package comb.ratings.parsing;

import static comb.common.CombException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Head;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one file keeps the parts of a rating. {@link RatingLayouts} works it out. */
public final class RatingLayout {
  /** As {@link #width}: lines of any width are taken as they are. */
  static final int ANY_WIDTH = Integer.MAX_VALUE;

  final Delimiter delimiter;
  final int user;
  final int item;
  final int rating;
  final int time;
  final boolean areStrengths;
  final @Nullable List<String> header;

  /** The offset of the first line below the header. */
  final int start;

  /** A line with more fields than this may have had a comma inside a field. */
  final int width;

  /** Then the header is no line of the file. */
  final boolean isDeclared;

  /** For the account; null if the file has no rows. */
  final @Nullable String reading;

  /** Follows the reason why a line is bad. */
  final String hint;

  private final int fieldsNeeded;
  private final Bytes userName;
  private final Bytes itemName;

  RatingLayout(
      Head head,
      int[] columns,
      Head.@Nullable Line header,
      int width,
      @Nullable String reading,
      boolean mayBeEvents,
      boolean areStrengths) {
    this.areStrengths = areStrengths;
    this.delimiter = head.delimiter;
    this.isDeclared = head.isDeclared;
    this.reading = reading;
    this.hint = mayBeEvents ? " (events without ratings need a --measure that counts)" : "";
    this.user = columns[0];
    this.item = columns[1];
    this.rating = columns[2];
    this.time = columns[3];
    this.header = header == null ? null : header.fields;
    this.start = header == null ? 0 : header.end;
    this.width = width;
    userName = new Bytes((header == null ? "" : header.field(user)).getBytes(UTF_8));
    itemName = new Bytes((header == null ? "" : header.field(item)).getBytes(UTF_8));
    this.fieldsNeeded = Math.max(user, Math.max(item, rating)) + 1;
  }

  /** Otherwise each line is an event. */
  boolean hasValues() {
    return rating != Columns.ABSENT;
  }

  boolean namesIds(Bytes userId, Bytes itemId) {
    return userId.holds(userName) && itemId.holds(itemName);
  }

  /** Throws {@link BadLine} unless the line has a user, an item and a field for the rating. */
  void check(Fields line) {
    if (line.hasOpenQuote) {
      throw new BadLine("a quote is not closed on this line, and a rating must keep to one line");
    }
    if (isDeclared && line.count == 1) {
      throw new BadLine(quote(line.text(0)) + " is not one whole JSON object");
    }
    if (line.count < fieldsNeeded) {
      throw new BadLine(
          String.format(
              "a rating needs %s fields separated by %s, but the line has %s, starting %s",
              fieldsNeeded, delimiter.label, line.count, quote(line.text(0))));
    }
    if (line.isEmpty(user) || line.isEmpty(item)) {
      throw new BadLine("the " + (line.isEmpty(user) ? "user" : "item") + " is empty");
    }
    if (line.count > width && hasValues()) {
      checkForDecimalComma(line);
    } else if (line.count > width && line.followsSpace(item + 1) && !line.followsSpace(item)) {
      throw new BadLine(
          quote(line.text(item) + ", " + line.text(item + 1))
              + " may be one item, or two fields (--columns says so)");
    } else if (line.count > width && header == null && !line.isEmpty(width)) {
      throw new BadLine("it has " + line.count + " fields, but the first rows have " + width);
    }
  }

  private void checkForDecimalComma(Fields line) {
    String joined = line.text(rating) + "," + line.text(rating + 1);
    if (joined.matches("-?\\d+,(0?[1-9]|[1-9]\\d)") && !line.followsSpace(rating + 1)) {
      throw new BadLine(
          quote(joined)
              + " may be one rating with a decimal comma, or two fields (--columns says so)");
    }
  }
}
