package comb.hive.ratings;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Delimiter;
import comb.delimited.Role;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Values;
import comb.ratings.blocks.RatingRows;
import comb.typed.Cells;
import comb.typed.Schema;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The user, item and rating of a function that takes ratings row by row. */
public final class RatingColumns {
  private final String function;
  private final boolean areStrengths;
  private final Map<Role, Parameter<Object>> columns = new EnumMap<>(Role.class);

  /** Whether the rating is a NULL constant. */
  public final boolean areEvents;

  public RatingColumns(Arguments arguments, boolean areStrengths) {
    function = arguments.function;
    this.areStrengths = areStrengths;
    columns.put(Role.USER, arguments.id("user"));
    columns.put(Role.ITEM, arguments.id("item"));
    Parameter<Object> rating =
        arguments.primitive(
            "rating", "a number or a string", Schema.NUMBERS_AND_STRINGS, Values::cell);
    columns.put(Role.RATING, rating);
    areEvents = !rating.isGiven();
  }

  /** Takes the next argument too. */
  public RatingColumns withTime(Arguments arguments) {
    columns.put(Role.TIME, arguments.time());
    return this;
  }

  /** Skips a row with a NULL, as SQL's own aggregates do. No account would tell of a bad time. */
  public void addUnlessNull(Object[] row, RatingRows rows) {
    String remedy = "; leave it out with WHERE";
    try {
      if (row[0] != null && row[1] != null && (areEvents || row[2] != null)) {
        add(row, rows);
        if (rows.lacksReadableTime()) {
          remedy = "; convert the time, or make it NULL";
          throw new BadLine(
              "the time %s is neither a plain number nor an ISO date",
              quote(Cells.text(cell(Role.TIME, row)).text()));
        }
      }
    } catch (BadLine bad) {
      throw new CombException(function + ": " + describe(bad, row) + remedy);
    }
  }

  /** Throws {@link BadLine} for a row that is no rating. */
  void add(Object[] row, RatingRows rows) {
    rows.expect(areEvents, areStrengths, Delimiter.NONE);
    rows.add(role -> cell(role, row));
  }

  private @Nullable Object cell(Role role, Object[] row) {
    Parameter<Object> column = columns.get(role);
    return column == null ? null : column.orNull(row);
  }

  String describe(BadLine bad, Object[] row) {
    Function<Role, String> id = role -> quote(Cells.text(cell(role, row)).text());
    return bad.reason()
        + " in the row of user "
        + id.apply(Role.USER)
        + " and item "
        + id.apply(Role.ITEM);
  }
}
