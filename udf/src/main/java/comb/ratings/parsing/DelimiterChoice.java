package comb.ratings.parsing;

import comb.common.CombException;
import comb.delimited.Delimiter;
import comb.delimited.Head;
import java.util.List;

/** Chooses among the ways to split a ratings file that has no header. */
final class DelimiterChoice {
  private DelimiterChoice() {}

  /** The split under which most lines are ratings. */
  static Head likeliest(String file, List<Head> heads, int column) {
    Head best = heads.get(0);
    long bestScore = -1;
    Head tied = null;
    for (Head head : heads) {
      // "1, 10, 5" splits at spaces too, so they win only when they do far better.
      long score =
          RatingLines.count(head.lines, column, head)
              * (head.delimiter == Delimiter.SPACES ? 1 : 3);
      if (score > bestScore || (bestScore == 0 && best.widest() < 2)) {
        best = head;
        bestScore = score;
        tied = null;
      } else if (score == bestScore && score > 0 && head.delimiter != Delimiter.SPACES) {
        tied = head;
      }
    }
    if (tied != null) {
      throw doubt(file, best.delimiter, tied.delimiter);
    }
    return best;
  }

  static boolean holdsEvents(String file, List<Head> heads, int rating) {
    Head spaced = null;
    Head other = null;
    for (Head head : heads) {
      if (RatingLines.count(head.lines, rating, head) > 0 && head.delimiter != Delimiter.SPACES) {
        return false;
      } else if (head.delimiter == Delimiter.SPACES) {
        spaced = head;
      } else if (head.splitsMostLines()) {
        other = head;
      }
    }
    long bySpaces = spaced == null ? 0 : RatingLines.count(spaced.lines, rating, spaced);
    // "user 1<tab>10" is an event, but "1 10 4,5" is a rating.
    if (other != null && 2 * bySpaces > other.lines.size()) {
      throw doubt(file, other.delimiter, Delimiter.SPACES);
    }
    return other != null || bySpaces == 0;
  }

  private static CombException doubt(String file, Delimiter one, Delimiter other) {
    return new CombException(
        String.format(
            "%s could be separated by %s or by %s; say which with --delimiter",
            file, one.label, other.label));
  }
}
