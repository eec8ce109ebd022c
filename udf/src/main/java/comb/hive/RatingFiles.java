package comb.hive;

import comb.common.Bytes;
import comb.common.Workers;
import comb.hive.input.Chunk;
import comb.hive.input.FileTable;
import comb.hive.input.TableSettings;
import comb.hive.input.Wanted;
import comb.hive.ratings.ListRatings;
import comb.hive.ratings.PackRatings;
import comb.hive.support.Reports;
import comb.ratings.blocks.FinishedBlock;
import comb.ratings.blocks.Piece;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Shard;
import comb.ratings.parsing.RatingSplitter;
import comb.script.Domain;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Ratings files as a table with a row for each user and item. One task reads them all, so that it
 * can settle repeats and judge bad lines as the jobs do.
 */
public final class RatingFiles extends FileTable {
  public RatingFiles() {
    super(ListRatings.COLUMNS, Reading.TOGETHER);
  }

  @Override
  protected boolean returnsEndLines() {
    return true;
  }

  @Override
  protected Wanted wanted(TableSettings settings) {
    return Wanted.rows(RatingPieces.layouts(settings).columns);
  }

  @Override
  protected Decoder open(TableSettings settings, Workers workers) {
    RatingSplitter splitter = RatingPieces.splitter(settings, workers);
    int allowed = (Integer) settings.get(TableSettings.MAX_BAD_LINES, Domain.AMOUNT, 0);
    Map<Integer, Shard> shards = new TreeMap<>();
    Consumer<Piece> keep =
        piece ->
            shards
                .computeIfAbsent(piece.shard, key -> new Shard())
                .add(new Bytes(piece.bytes), allowed);
    return new Decoder() {
      @Override
      public Iterator<List<?>> read(Chunk chunk) {
        splitter.read(chunk.file, chunk.position, chunk.head, chunk.text).forEach(keep);
        return Collections.emptyIterator();
      }

      @Override
      public Iterator<List<?>> finish() {
        splitter.readings.forEach(Reports::note);
        splitter.finish().forEach(keep);
        return shards.values().stream().flatMap(RatingFiles::rows).iterator();
      }
    };
  }

  private static Stream<List<?>> rows(Shard shard) {
    FinishedBlock finished = shard.finish(new Ratings(0, true));
    return ListRatings.rows(new Bytes(PackRatings.reported(finished, shard)));
  }
}
