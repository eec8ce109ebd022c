package comb.ratings.blocks;

import comb.common.CombException;
import java.util.Locale;
import java.util.Optional;

/** Stops a job if its files disagree, too many of their lines are bad, or none is a rating. */
final class Verdict {
  private Verdict() {}

  static void check(LineTally tally, long allowed) {
    Optional<LineCount> splitOff = tally.firstSplitOff();
    if (splitOff.isPresent()) {
      throw new CombException(
          "%s has no header, and another file like it has its columns in an unusual order; give each file a header, or list the columns of all in order, as in --columns item,user,rating",
          splitOff.get().file);
    }
    long bad = tally.badLines();
    Optional<LineCount> firstBad = tally.firstFile(count -> count.badLines > 0);
    if (firstBad.isPresent() && (bad > allowed || tally.ratings() == 0)) {
      LineCount first = firstBad.get();
      throw new CombException(
          first.position == LineCount.IN_TABLE
              ? ofRows(first, bad)
              : ofLines(first, bad, tally.ratings() > 0));
    }
    if (tally.ratings() == 0) {
      Optional<LineCount> first = tally.firstFile(count -> true);
      throw new CombException(
          first.map(count -> count.file + " holds no ratings").orElse("the ratings input is empty")
              + "; give a file with a user, an item and a rating on each line");
    }
  }

  private static String ofLines(LineCount file, long bad, boolean hasRatings) {
    String remedy =
        file.badLines > file.ratings
            ? "few lines of this file are ratings: check that it is not the catalogue,"
                + " or give --delimiter or --columns"
                + (hasRatings ? "; or let them pass with --max-bad-lines " + bad : "")
            : "mend it, or let it pass with --max-bad-lines " + bad;
    return String.format(
        Locale.ROOT,
        "%s, line %d: %s%s; %s",
        file.file,
        file.firstBadLine + 1,
        file.reason,
        bad > 1 ? String.format(Locale.ROOT, " (%,d bad lines in all)", bad) : "",
        remedy);
  }

  private static String ofRows(LineCount table, long bad) {
    return String.format(
        Locale.ROOT,
        "%s: %s (bad rows in all: %,d); leave them out with --where, or let them pass with --max-bad-lines %d",
        table.file,
        table.reason,
        bad,
        bad);
  }
}
