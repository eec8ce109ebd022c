package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.Piece;
import comb.ratings.RatingRows;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link RatingRows}. */
@Description(
    name = "pack_rows",
    value =
        "_FUNC_(table, user, item, time[, rating]) - Packs the rows of a table into blocks. Each task"
            + " ends with a tally, and its number of rows. Without a rating, each row is an event.")
public final class PackRows extends TableFunction {
  public PackRows() {
    super("block:binary,tally:binary,row_count:bigint");
  }

  @Override
  protected boolean allowsPlanner() {
    return true;
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    RatingRows rows = new RatingRows(String.valueOf(arguments.constantString("table")));
    Parameter<Bytes> user = arguments.text("user");
    Parameter<Bytes> item = arguments.text("item");
    Parameter<Long> time = arguments.time("time");
    arguments.restAreOptional();
    Parameter<Long> rating = arguments.ratingOrText("rating");
    return new Body() {
      @Override
      public void process(Object[] row) throws HiveException {
        Bytes who = user.or(row, Bytes.NONE);
        Bytes what = item.or(row, Bytes.NONE);
        if (rating.isGiven()) {
          rows.add(who, what, () -> rating.orNull(row), time.orNull(row));
        } else {
          rows.addEvent(who, what);
        }
        if (rows.ratings.size >= Piece.MOST_HELD) {
          emitBlock();
        }
      }

      @Override
      public void finish() throws HiveException {
        emitBlock();
        emit(null, rows.tally().pack(), rows.tally().lines());
      }

      private void emitBlock() throws HiveException {
        for (Piece all : Piece.deal(rows.ratings, 1, 1)) {
          emit(all.block, null, null);
        }
      }
    };
  }
}
