package comb.hive.ratings;

import comb.hive.support.Arguments;
import comb.hive.support.TableFunction;
import comb.ratings.blocks.Piece;
import comb.ratings.blocks.RatingRows;
import comb.similarity.Tiling;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** See {@link RatingRows}. */
@Description(
    name = "deal_ratings",
    value =
        "_FUNC_(user, item, rating[, time]) - Packs ratings into rows of (shard, piece), where each"
            + " user belongs to one shard. It must stand alone in its SELECT. The time settles which of a"
            + " user's ratings of an item is the latest.")
public class DealRatings extends TableFunction {
  public DealRatings() {
    super("shard:int,piece:binary");
  }

  @Override
  protected Body bind(Arguments arguments) {
    RatingColumns columns = new RatingColumns(arguments, false);
    arguments.restAreOptional();
    return dealing(columns.withTime(arguments)::addUnlessNull, Collections::emptyList);
  }

  /** {@code adder} takes each row, and {@code last} gives more pieces at the end. */
  final Body dealing(BiConsumer<Object[], RatingRows> adder, Supplier<List<Piece>> last) {
    RatingRows rows = new RatingRows(true);
    return new Body() {
      @Override
      public void process(Object[] row) throws HiveException {
        adder.accept(row, rows);
        if (rows.memory() >= Piece.MOST_HELD) {
          emitAll(rows.take(Tiling.SHARDS_FOR_ROWS));
        }
      }

      @Override
      public void finish() throws HiveException {
        emitAll(rows.finish(Tiling.SHARDS_FOR_ROWS));
        emitAll(last.get());
      }
    };
  }

  private void emitAll(List<Piece> pieces) throws HiveException {
    for (Piece piece : pieces) {
      emit(piece.shard, piece.bytes);
    }
  }
}
