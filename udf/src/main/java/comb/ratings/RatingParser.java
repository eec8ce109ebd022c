package comb.ratings;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.tables.BadLine;
import comb.tables.Columns;
import comb.tables.Delimiter;
import comb.tables.Fields;
import java.util.Arrays;

/** Turns lines into {@link Ratings}. Each thread has its own. */
final class RatingParser {
  /** Each spelling of a value is parsed once; ratings with many decimals would fill the heap. */
  private static final int MOST_SPELLINGS = 1 << 16;

  private static final long UNPARSED = Long.MIN_VALUE;

  private final long[] values = new long[MOST_SPELLINGS];
  private Dictionary spellings = new Dictionary();
  private Fields line = new Fields(Delimiter.TAB, false);
  private Ratings ratings = new Ratings(0, true);

  RatingParser() {
    forgetSpellings();
  }

  int size() {
    return ratings.size;
  }

  /** Hands over the ratings so far, and starts afresh. */
  Ratings take() {
    Ratings taken = ratings;
    ratings = new Ratings(0, true);
    return taken;
  }

  /** Parses whole lines that stand at {@code position} in their file. */
  LineTally.Stretch parse(String file, long position, Bytes text, RatingLayout layout) {
    if (line.delimiter != layout.delimiter) {
      line = new Fields(layout.delimiter, false);
      forgetSpellings();
    }
    LineTally.Stretch stretch = new LineTally.Stretch(file, position);
    int before = ratings.size;
    long firstRating = layout.start - position + text.from;
    for (int at = text.from; at < text.to; stretch.lines++) {
      boolean belowHeader = at >= firstRating;
      at = line.split(text.array, at, text.to);
      if (belowHeader && !line.isBlank()) {
        try {
          add(layout);
        } catch (BadLine bad) {
          // Files joined with cat repeat their header.
          if (!line.texts().equals(layout.header)) {
            stretch.addBadLine(bad.reason());
          }
        }
      }
    }
    stretch.ratings = (long) ratings.size - before;
    return stretch;
  }

  private void add(RatingLayout layout) {
    layout.check(line);
    long value = value(layout.rating);
    int time = layout.time;
    ratings.add(
        code(ratings.users, layout.user),
        code(ratings.items, layout.item),
        value,
        time == Columns.ABSENT || time >= line.count
            ? RatingTime.NONE
            : RatingTime.parse(line.bytes, line.starts[time], line.ends[time]));
  }

  private long value(int field) {
    if (spellings.size() == MOST_SPELLINGS) {
      forgetSpellings();
    }
    int spelling = code(spellings, field);
    if (values[spelling] == UNPARSED) {
      values[spelling] = RatingValue.parse(line.text(field), line.delimiter);
    }
    return values[spelling];
  }

  private int code(Dictionary dictionary, int field) {
    return dictionary.code(line.bytes, line.starts[field], line.ends[field]);
  }

  private void forgetSpellings() {
    spellings = new Dictionary();
    Arrays.fill(values, UNPARSED);
  }
}
