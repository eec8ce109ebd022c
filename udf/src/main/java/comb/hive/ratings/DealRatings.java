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
    name = "deal_ratings",
    value =
        "_FUNC_(table, tiles, shards, user, item, time[, rating]) - As parse_ratings, for the rows"
            + " of a table. Without a rating, each row is an event.")
public final class DealRatings extends TableFunction {
  public DealRatings() {
    super(ParseRatings.COLUMNS);
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    RatingRows rows = new RatingRows(String.valueOf(arguments.constantString("table")));
    int tiles = arguments.constantCount("tiles");
    int shards = arguments.constantCount("shards");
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
          emitPieces();
        }
      }

      @Override
      public void finish() throws HiveException {
        emitPieces();
        emit(null, null, null, rows.tally().pack());
      }

      private void emitPieces() throws HiveException {
        for (Piece piece : Piece.deal(rows.ratings, tiles, shards)) {
          emit(piece.tile, piece.shard, piece.block, null);
        }
      }
    };
  }
}
