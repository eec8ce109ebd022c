package comb.hive;

import comb.common.Workers;
import comb.hive.input.Chunk;
import comb.hive.input.FileTable;
import comb.hive.input.TableSettings;
import comb.hive.input.Wanted;
import comb.hive.support.Reports;
import comb.ratings.blocks.Piece;
import comb.ratings.parsing.RatingLayouts;
import comb.ratings.parsing.RatingSplitter;
import comb.similarity.Tiling;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Ratings files as a table whose rows are {@link Piece}s, for pack_ratings. */
public final class RatingPieces extends FileTable {
  public RatingPieces() {
    super("shard:int,piece:binary", Reading.CUT);
  }

  static RatingLayouts layouts(TableSettings settings) {
    return new RatingLayouts(
        settings.get(TableSettings.DELIMITER),
        settings.get(TableSettings.COLUMNS),
        settings.flag(TableSettings.EVENTS),
        settings.flag(TableSettings.TIMES));
  }

  static RatingSplitter splitter(TableSettings settings, Workers workers) {
    String shards = settings.get(TableSettings.SHARDS);
    return new RatingSplitter(
        layouts(settings),
        shards == null ? Tiling.SHARDS_FOR_ROWS : Integer.parseInt(shards),
        workers);
  }

  @Override
  protected boolean returnsEndLines() {
    return true;
  }

  @Override
  protected Wanted wanted(TableSettings settings) {
    return Wanted.rows(layouts(settings).columns);
  }

  @Override
  protected Decoder open(TableSettings settings, Workers workers) {
    RatingSplitter splitter = splitter(settings, workers);
    return new Decoder() {
      @Override
      public Iterator<List<?>> read(Chunk chunk) {
        return rows(splitter.read(chunk.file, chunk.position, chunk.head, chunk.text));
      }

      @Override
      public Iterator<List<?>> finish() {
        splitter.readings.forEach(Reports::note);
        return rows(splitter.finish());
      }
    };
  }

  private static Iterator<List<?>> rows(List<Piece> pieces) {
    return pieces.stream()
        .<List<?>>map(piece -> Arrays.asList(piece.shard, piece.bytes))
        .iterator();
  }
}
