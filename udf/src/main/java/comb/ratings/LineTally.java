package comb.ratings;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.CombException;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * What was read of the ratings files. A task that reads the middle of a file cannot know its line
 * numbers, so bad lines are only noted there, and judged here, where all the counts meet.
 */
public final class LineTally implements Mergeable {
  private static final String KIND = "a tally of lines";

  /** The position of rows that come from a table, and have no line numbers. */
  static final long IN_TABLE = Long.MAX_VALUE;

  private final List<Stretch> stretches = new ArrayList<>();

  /** Negative until a packed tally has been added. */
  private long allowed = -1;

  /** Lines that follow one another in one file. */
  static final class Stretch {
    final String file;
    final long position;
    long lines;
    long ratings;

    /** Those of the ratings that have no value. */
    long events;

    private long badLines;

    /** The lines of the stretch above its first bad one, and why that one is bad. */
    private long firstBadLine;

    private String reason = "";

    Stretch(String file, long position) {
      this.file = file;
      this.position = position;
    }

    /** Notes that the line after those counted so far is bad. */
    void addBadLine(String why) {
      if (badLines++ == 0) {
        firstBadLine = lines;
        reason = why;
      }
    }

    void append(Stretch next) {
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

  void add(Stretch stretch) {
    stretches.add(stretch);
  }

  public byte[] pack() {
    Packer out = new Packer();
    write(out);
    return out.finish(KIND);
  }

  /** Adds a packed tally, and sets how many bad lines may pass. */
  public void add(Bytes packed, long allowedBadLines) {
    merge(new Unpacker(packed, KIND));
    allowed = allowedBadLines;
  }

  public boolean isUnused() {
    return allowed < 0;
  }

  public long lines() {
    return stretches.stream().mapToLong(stretch -> stretch.lines).sum();
  }

  public long events() {
    return stretches.stream().mapToLong(stretch -> stretch.events).sum();
  }

  public long badLines() {
    return stretches.stream().mapToLong(stretch -> stretch.badLines).sum();
  }

  /** Stops the job if too many lines are bad, or none is a rating. */
  public void check() {
    long ratings = stretches.stream().mapToLong(stretch -> stretch.ratings).sum();
    long bad = badLines();
    if (stretches.stream().anyMatch(stretch -> stretch.position == IN_TABLE)) {
      checkRows(ratings, bad);
    }
    if (bad > allowed || (bad > 0 && ratings == 0)) {
      Stretch file = firstBadFile();
      String remedy =
          file.badLines > file.ratings
              ? "few lines of this file are ratings: check that it is not the catalogue,"
                  + " or give --delimiter or --columns; events without ratings need a --measure that counts"
              : "mend it, or let it pass with --max-bad-lines " + bad;
      throw new CombException(
          String.format(
              Locale.ROOT,
              "%s, line %d: %s%s; %s",
              file.file,
              file.firstBadLine + 1,
              file.reason,
              bad > 1 ? String.format(Locale.ROOT, " (%,d bad lines in all)", bad) : "",
              remedy));
    }
    if (ratings == 0) {
      throw new CombException(
          (stretches.isEmpty() ? "the ratings input is empty" : firstFile() + " holds no ratings")
              + "; give a file with a user, an item and a rating on each line");
    }
  }

  private void checkRows(long ratings, long bad) {
    if (bad > allowed || (bad > 0 && ratings == 0)) {
      throw new CombException(
          String.format(
              Locale.ROOT,
              "%s: %s (bad rows in all: %,d); leave them out with --where, or let them pass with --max-bad-lines %d",
              firstFile(),
              firstBadFile().reason,
              bad,
              bad));
    }
  }

  private String firstFile() {
    return stretches.stream().map(stretch -> stretch.file).min(CodePoints::compare).orElse("");
  }

  private Stretch firstBadFile() {
    String name =
        stretches.stream()
            .filter(stretch -> stretch.badLines > 0)
            .map(stretch -> stretch.file)
            .min(CodePoints::compare)
            .orElse("");
    Stretch whole = new Stretch(name, 0);
    stretches.stream()
        .filter(stretch -> stretch.file.equals(name))
        .sorted(Comparator.comparingLong(stretch -> stretch.position))
        .forEachOrdered(whole::append);
    return whole;
  }

  @Override
  public void write(Packer out) {
    out.signed(allowed).unsigned(stretches.size());
    for (Stretch stretch : stretches) {
      out.string(stretch.file).unsigned(stretch.position);
      out.unsigned(stretch.lines)
          .unsigned(stretch.ratings)
          .unsigned(stretch.events)
          .unsigned(stretch.badLines);
      out.unsigned(stretch.firstBadLine).string(stretch.reason);
    }
  }

  @Override
  public void merge(Unpacker in) {
    allowed = Math.max(allowed, in.signed());
    for (int left = in.count(); left > 0; left--) {
      Stretch stretch = new Stretch(in.string(), in.unsigned());
      stretch.lines = in.unsigned();
      stretch.ratings = in.unsigned();
      stretch.events = in.unsigned();
      stretch.badLines = in.unsigned();
      stretch.firstBadLine = in.unsigned();
      stretch.reason = in.string();
      stretches.add(stretch);
    }
  }

  @Override
  public long memory() {
    return 256L * stretches.size();
  }
}
