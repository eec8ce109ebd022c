package comb.ratings;

import static comb.common.CombException.quote;

import comb.common.Bytes;
import comb.delimited.BadLine;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the rows of a table into {@link Ratings}, and tallies them as lines are. */
public final class RatingRows {
  public final Ratings ratings = new Ratings(0, true);
  private final LineTally.Stretch stretch;

  public RatingRows(String table) {
    stretch = new LineTally.Stretch(table, LineTally.IN_TABLE);
  }

  /** {@code value} gives millionths, or null, or throws {@link BadLine}. */
  public void add(Bytes user, Bytes item, Supplier<@Nullable Long> value, @Nullable Long time) {
    try {
      if (user.length() == 0 || item.length() == 0) {
        throw new BadLine("the " + (user.length() == 0 ? "user" : "item") + " is NULL or empty");
      }
      Long millionths = value.get();
      if (millionths == null) {
        throw new BadLine("the rating is NULL");
      }
      ratings.add(
          ratings.users.code(user),
          ratings.items.code(item),
          millionths,
          time == null ? RatingTime.NONE : time);
      stretch.ratings++;
    } catch (BadLine bad) {
      stretch.addBadLine(
          bad.reason()
              + " in the row of user "
              + quote(user.text())
              + " and item "
              + quote(item.text()));
    }
    stretch.lines++;
  }

  public void addEvent(Bytes user, Bytes item) {
    add(user, item, () -> RatingValue.EVENT, null);
    stretch.events = stretch.ratings;
  }

  public LineTally tally() {
    LineTally tally = new LineTally();
    tally.add(stretch);
    return tally;
  }
}
