package comb.hive.ratings;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.hive.support.Task;
import comb.ratings.Piece;
import comb.ratings.RatingLayouts;
import comb.ratings.RatingSplitter;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link RatingSplitter}. */
@Description(
    name = "parse_ratings",
    value =
        "_FUNC_(file, position, head, text, tiles, shards[, delimiter, columns, takes_events]) - Parses chunks of"
            + " ratings files into rows of (tile, shard, piece), and one row with a tally of the lines.")
public final class ParseRatings extends TableFunction {
  static final String COLUMNS = "tile:int,shard:int,piece:binary,tally:binary";

  public ParseRatings() {
    super(COLUMNS);
  }

  @Override
  protected Body bind(Arguments arguments) throws UDFArgumentException {
    Parameter<String> file = arguments.string("file");
    Parameter<Long> position = arguments.whole("position");
    Parameter<Bytes> head = arguments.text("head");
    Parameter<Bytes> text = arguments.text("text");
    int tiles = arguments.constantCount("tiles");
    int shards = arguments.constantCount("shards");
    arguments.restAreOptional();
    RatingLayouts layouts =
        new RatingLayouts(
            arguments.constantString("delimiter"),
            arguments.constantString("columns"),
            arguments.constantFlag("takes_events"));
    RatingSplitter splitter = new RatingSplitter(layouts, tiles, shards, Task.workers());
    return new Body() {
      @Override
      public void process(Object[] row) throws HiveException {
        splitter.read(file.in(row), position.in(row), head.in(row), text.in(row));
        if (splitter.isFull()) {
          emitPieces(splitter);
        }
      }

      @Override
      public void finish() throws HiveException {
        emitPieces(splitter);
        emit(null, null, null, splitter.tally().pack());
      }
    };
  }

  private void emitPieces(RatingSplitter splitter) throws HiveException {
    for (Piece piece : splitter.take()) {
      emit(piece.tile, piece.shard, piece.block, null);
    }
  }
}
