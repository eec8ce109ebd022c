package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.ratings.Block;
import comb.ratings.Piece;
import comb.ratings.Ratings;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link Piece#deal}. */
@Description(
    name = "deal_ratings",
    value = "_FUNC_(block, tally, tiles, shards) - As parse_ratings, for the rows of pack_rows.")
public final class DealRatings extends TableFunction {
  public DealRatings() {
    super(ParseRatings.COLUMNS);
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<Bytes> tally = arguments.binary("tally");
    int tiles = arguments.constantCount("tiles");
    int shards = arguments.constantCount("shards");
    Ratings ratings = new Ratings(0, true);
    return row -> {
      block.ifPresent(row, packed -> new Block(packed).readInto(ratings));
      for (Piece piece : Piece.deal(ratings, tiles, shards)) {
        emit(piece.tile, piece.shard, piece.block, null);
      }
      if (tally.orNull(row) != null) {
        emit(null, null, null, tally.in(row).copy());
      }
    };
  }
}
