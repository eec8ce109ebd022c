package comb.hive.ratings;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import comb.delimited.BadLine;
import comb.hive.support.Arguments;
import comb.ratings.blocks.LineCount;
import comb.ratings.blocks.Piece;
import org.apache.hadoop.hive.ql.exec.Description;

/** Counts the rows of a table, as the lines of a file are counted. */
@Description(
    name = "read_ratings",
    value =
        "_FUNC_(table, are_strengths, user, item, rating, time) - As deal_ratings, but counts the rows for"
            + " pack_ratings, and takes one with a NULL for a bad line.")
public final class ReadRatings extends DealRatings {
  @Override
  protected Body bind(Arguments arguments) {
    String table = String.valueOf(arguments.constantString("table"));
    boolean areStrengths = arguments.constantFlag("are_strengths");
    RatingColumns columns = new RatingColumns(arguments, areStrengths).withTime(arguments);
    LineCount count = new LineCount(table, LineCount.IN_TABLE);
    return dealing(
        (row, rows) -> {
          try {
            columns.add(row, rows);
            count.addRating(columns.areEvents);
          } catch (BadLine bad) {
            count.addBadLine(columns.describe(bad, row));
          }
          count.lines++;
        },
        // A task may get no row of a table that has plenty.
        () -> count.lines == 0 ? emptyList() : singletonList(Piece.of(singletonList(count))));
  }
}
