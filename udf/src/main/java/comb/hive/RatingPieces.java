package comb.hive;

import comb.common.Workers;
import comb.delimited.Columns;
import comb.hive.input.Chunk;
import comb.hive.input.FileTable;
import comb.hive.input.TableSettings;
import comb.hive.support.Reports;
import comb.ratings.blocks.Piece;
import comb.ratings.parsing.RatingLayouts;
import comb.ratings.parsing.RatingSplitter;
import comb.script.Domain;
import comb.similarity.Tiling;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Ratings files as a table whose rows are {@link Piece}s, for pack_ratings. */
public class RatingPieces extends FileTable {
  public RatingPieces() {
    this("shard:int,piece:binary", Reading.CUT);
  }

  RatingPieces(String columns, Reading reading) {
    super(columns, reading);
  }

  private RatingLayouts layouts(TableSettings settings) {
    return new RatingLayouts(
        settings.get(TableSettings.DELIMITER),
        settings.get(TableSettings.COLUMNS),
        settings.flag(TableSettings.EVENTS),
        settings.flag(TableSettings.TIMES)
            || (!optionalColumn().isEmpty() && settings.flag(TableSettings.WIDE)));
  }

  @Override
  protected final Columns fileColumns(TableSettings settings) {
    return layouts(settings).columns;
  }

  /** Makes rows of a task's pieces, and is told whether they are its last. */
  BiFunction<List<Piece>, Boolean, Stream<List<?>>> rows(TableSettings settings) {
    return (pieces, areLast) ->
        pieces.stream().map(piece -> Arrays.asList(piece.shard, piece.bytes));
  }

  @Override
  protected final Decoder open(TableSettings settings, Workers workers) {
    int shards =
        (Integer) settings.get(TableSettings.SHARDS, Domain.AMOUNT, Tiling.SHARDS_FOR_ROWS);
    RatingSplitter splitter = new RatingSplitter(layouts(settings), shards, workers);
    BiFunction<List<Piece>, Boolean, Stream<List<?>>> rows = rows(settings);
    return new Decoder() {
      @Override
      public Iterator<List<?>> read(Chunk chunk) {
        List<Piece> pieces =
            chunk.rows != null
                ? splitter.read(chunk.rows)
                : splitter.read(chunk.file, chunk.position, chunk.head, chunk.text);
        return rows.apply(pieces, false).iterator();
      }

      @Override
      public Iterator<List<?>> finish() {
        splitter.readings.forEach(Reports::note);
        return rows.apply(splitter.finish(), true).iterator();
      }
    };
  }
}
