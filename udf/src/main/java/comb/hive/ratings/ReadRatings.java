package comb.hive.ratings;

import comb.delimited.BadLine;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.ratings.RatingTime;
import comb.ratings.blocks.RatingRows;
import comb.ratings.blocks.RowTally;
import org.apache.hadoop.hive.ql.exec.Description;

/** See {@link RowTally}. */
@Description(
    name = "read_ratings",
    value =
        "_FUNC_(table, are_strengths, user, item, rating, time) - As deal_ratings, but counts the rows for"
            + " pack_ratings, and takes one with a NULL for a bad line.")
public final class ReadRatings extends DealRatings {
  @Override
  protected Body bind(Arguments arguments) {
    String table = String.valueOf(arguments.constantString("table"));
    RatingColumns columns = new RatingColumns(arguments, arguments.constantFlag("are_strengths"));
    Parameter<Long> time = RatingArguments.time(arguments);
    RatingRows rows = new RatingRows();
    RowTally tally = new RowTally(table, columns.areEvents());
    return dealing(
        rows,
        row -> {
          try {
            columns.add(row, time.or(row, RatingTime.NONE), rows);
            tally.addRating();
          } catch (BadLine bad) {
            tally.addBadRow(columns.describe(bad, row));
          }
        },
        tally::pieces);
  }
}
