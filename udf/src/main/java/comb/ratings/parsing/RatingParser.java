package comb.ratings.parsing;

import comb.common.ByteScanner;
import comb.common.Bytes;
import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Ids;
import comb.delimited.PlainLines;
import comb.delimited.Role;
import comb.ratings.RatingTime;
import comb.ratings.RatingValue;
import comb.ratings.blocks.LineCount;
import comb.ratings.blocks.RatingRows;
import comb.ratings.blocks.Ratings;
import comb.typed.Batch;
import comb.typed.Schema;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns lines into {@link Ratings}. Each thread has its own. */
final class RatingParser {
  final RatingRows rows;
  private final Ratings ratings;
  private final PlainLines plain = new PlainLines();
  private Fields line = new Fields(Delimiter.TAB, false);

  RatingParser(boolean countsTimes) {
    rows = new RatingRows(countsTimes);
    ratings = rows.ratings;
  }

  /** Parses whole lines that stand at {@code position} in their file. */
  LineCount parse(long position, Bytes text, RatingLayout layout) {
    Delimiter delimiter = layout.head.delimiter;
    line = new Fields(delimiter, delimiter.isCsv());
    rows.expect(!layout.hasValues, layout.areStrengths, delimiter);
    LineCount count = new LineCount(layout.head.file, position);
    ByteScanner scanner = new ByteScanner(text.array);
    int before = ratings.size;
    long firstRating = layout.head.start() - position + text.from;
    for (int at = text.from; at < text.to; ) {
      boolean belowHeader = at >= firstRating;
      at = line.split(text.array, at, text.to);
      boolean added = belowHeader && !line.isBlank() && add(layout, count);
      count.lines += line.lines;
      // Plain lines as wide as a good one need no checks but that of their values.
      if (added && line.count <= layout.width && !layout.needsFolders) {
        int lines = plain.split(scanner, at, text.to, delimiter, line.count);
        addPlain(scanner, lines, layout, count);
        at = lines == 0 ? at : plain.starts[lines * line.count];
      }
    }
    count.ratings = (long) ratings.size - before;
    count.events = layout.hasValues ? 0 : count.ratings;
    return count;
  }

  /** Takes the rows {@code [from, to)} of a typed file. */
  LineCount parse(Batch batch, int from, int to) {
    Schema schema = batch.schema;
    LineCount count = new LineCount(schema.source, batch.above + from);
    boolean areEvents = !schema.has(Role.RATING);
    rows.expect(areEvents, schema.areStrengths, Delimiter.NONE);
    Function<Role, @Nullable Object> cells = role -> batch.cell(role, from + (int) count.lines);
    for (int row = from; row < to; row++, count.lines++) {
      try {
        if (!batch.isBlank(row)) {
          rows.add(cells);
          count.addRating(areEvents);
        }
      } catch (BadLine bad) {
        count.addBadLine(bad.reason());
      }
    }
    return count;
  }

  private boolean add(RatingLayout layout, LineCount count) {
    try {
      layout.check(line);
      if (layout.needsFolders) {
        rows.add(role -> layout.cell(line, role));
      } else {
        add(line.scanner, line.starts, line.ends, 0, layout);
      }
      return true;
    } catch (BadLine bad) {
      noteBadLine(bad, line, layout, count);
      return false;
    }
  }

  private void addPlain(ByteScanner text, int lines, RatingLayout layout, LineCount count) {
    for (int first = 0; first < lines * line.count; first += line.count, count.lines++) {
      try {
        add(text, plain.starts, plain.ends, first, layout);
      } catch (BadLine bad) {
        Fields again = new Fields(layout.head.delimiter, false);
        again.split(text.array, plain.starts[first], plain.starts[first + line.count]);
        noteBadLine(bad, again, layout, count);
      }
    }
  }

  /** Adds the line whose fields are in {@code starts} and {@code ends} from {@code first} on. */
  private void add(ByteScanner text, int[] starts, int[] ends, int first, RatingLayout layout) {
    int user = first + layout.user;
    int item = first + layout.item;
    int rating = first + layout.rating;
    int time = first + layout.time;
    // In a line with a rating, a header's name for it is no number. An event has only its ids.
    if (!layout.hasValues
        && layout.namesIds(
            new Bytes(text.array, starts[user], ends[user]),
            new Bytes(text.array, starts[item], ends[item]))) {
      throw new BadLine("the user and the item are the header's names for them");
    }
    long value =
        layout.hasValues
            ? rows.value(rows.spellings.code(text, starts[rating], ends[rating]))
            : RatingValue.EVENT;
    int userEnd = Ids.end(text.array, starts[user], ends[user], Role.USER);
    int itemEnd = Ids.end(text.array, starts[item], ends[item], Role.ITEM);
    ratings.add(
        ratings.users.code(text, starts[user], userEnd),
        ratings.items.code(text, starts[item], itemEnd),
        value,
        layout.time == Columns.ABSENT || layout.time >= line.count
            ? layout.folderTime
            : RatingTime.parse(text.array, starts[time], ends[time]));
  }

  private static void noteBadLine(
      BadLine bad, Fields fields, RatingLayout layout, LineCount count) {
    // Files joined with cat repeat their header.
    if (!fields.texts().equals(layout.head.names())) {
      count.addBadLine(bad.reason() + layout.hint);
    }
  }
}
