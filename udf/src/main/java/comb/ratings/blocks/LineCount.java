package comb.ratings.blocks;

import comb.common.Packer;
import comb.common.Unpacker;

/** Lines that follow one another in one file, or some rows of a table. */
public final class LineCount {
  /** The position of rows that come from a table, and have no line numbers. */
  public static final long IN_TABLE = Long.MAX_VALUE;

  public final String file;
  final long position;
  public long lines;
  public long ratings;

  /** Those of the ratings that have no value. */
  public long events;

  long badLines;

  /** The lines above the first bad one, and why that one is bad. */
  long firstBadLine;

  String reason = "";

  /** The file's delimiter and width, if it is read by position for want of a header. */
  public String guessedShape = "";

  /** The same, if its header puts the columns in another order. */
  public String unusualShape = "";

  public LineCount(String file, long position) {
    this.file = file;
    this.position = position;
  }

  static LineCount read(Unpacker in) {
    LineCount count = new LineCount(in.string(), in.unsigned());
    count.lines = in.unsigned();
    count.ratings = in.unsigned();
    count.events = in.unsigned();
    count.badLines = in.unsigned();
    count.firstBadLine = in.unsigned();
    count.reason = in.string();
    count.guessedShape = in.string();
    count.unusualShape = in.string();
    return count;
  }

  void write(Packer out) {
    out.string(file).unsigned(position).unsigned(lines).unsigned(ratings).unsigned(events);
    out.unsigned(badLines).unsigned(firstBadLine).string(reason);
    out.string(guessedShape).string(unusualShape);
  }

  public void addRating(boolean isEvent) {
    ratings++;
    events += isEvent ? 1 : 0;
  }

  /** Notes that the line after those counted so far is bad. */
  public void addBadLine(String why) {
    if (badLines++ == 0) {
      firstBadLine = lines;
      reason = why;
    }
  }

  public void append(LineCount next) {
    if (badLines == 0) {
      firstBadLine = lines + next.firstBadLine;
      reason = next.reason;
    }
    lines += next.lines;
    ratings += next.ratings;
    events += next.events;
    badLines += next.badLines;
  }
}
