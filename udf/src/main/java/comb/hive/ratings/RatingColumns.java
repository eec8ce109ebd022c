package comb.hive.ratings;

import static comb.common.CombException.quote;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.BadLine;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.ratings.RatingValue;
import comb.ratings.blocks.RatingRows;

/** The user, item and rating of a function that takes ratings row by row. */
public final class RatingColumns {
  private final String function;
  private final String label;
  private final Parameter<Bytes> user;
  private final Parameter<Bytes> item;
  private final Parameter<Long> rating;

  public RatingColumns(Arguments arguments) {
    this(arguments, false);
  }

  RatingColumns(Arguments arguments, boolean areStrengths) {
    function = arguments.function;
    label = RatingValue.label(areStrengths);
    user = arguments.id("user");
    item = arguments.id("item");
    rating = RatingArguments.numberOrText(arguments, areStrengths);
  }

  /** Whether the rating is a NULL constant. */
  public boolean areEvents() {
    return !rating.isGiven();
  }

  /** Skips a row with a NULL, as SQL's own aggregates do. */
  public void addUnlessNull(Object[] row, long time, RatingRows rows) {
    if (!user.isNull(row) && !item.isNull(row) && (areEvents() || !rating.isNull(row))) {
      try {
        add(row, time, rows);
      } catch (BadLine bad) {
        throw new CombException(function + ": " + describe(bad, row) + "; leave it out with WHERE");
      }
    }
  }

  /** Throws {@link BadLine} for a row that is no rating. */
  void add(Object[] row, long time, RatingRows rows) {
    Long value = areEvents() ? Long.valueOf(RatingValue.EVENT) : rating.orNull(row);
    if (value == null) {
      throw new BadLine("the " + label + " is NULL");
    }
    rows.add(user.or(row, Bytes.NONE), item.or(row, Bytes.NONE), value, time);
  }

  String describe(BadLine bad, Object[] row) {
    return String.format(
        "%s in the row of user %s and item %s",
        bad.reason(),
        quote(user.or(row, Bytes.NONE).text()),
        quote(item.or(row, Bytes.NONE).text()));
  }
}
