package comb.hive;

import comb.common.Bytes;
import comb.common.Workers;
import comb.hive.input.Chunk;
import comb.hive.input.FileTable;
import comb.hive.input.TableSettings;
import comb.hive.input.Wanted;
import comb.ratings.RatingValue;
import comb.ratings.blocks.Piece;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Shard;
import comb.ratings.parsing.RatingSplitter;
import comb.script.JobKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ratings files as a table with a row for each user and item. One task reads them all, so that it
 * can settle repeats and judge bad lines as the jobs do.
 */
public final class RatingFiles extends FileTable {
  public RatingFiles() {
    super("user:string,item:string,rating:double", Reading.TOGETHER);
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
    int allowed = (Integer) settings.get(JobKind.maxBadLines(), 0);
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
        splitter.finish().forEach(keep);
        return shards.values().stream().flatMap(RatingFiles::rows).iterator();
      }
    };
  }

  private static Stream<List<?>> rows(Shard shard) {
    Ratings ratings = Ratings.of(new Bytes(shard.finish(new Ratings(0, true)).block));
    return IntStream.range(0, ratings.size)
        .mapToObj(
            i ->
                Arrays.asList(
                    ratings.users.key(ratings.user[i]),
                    ratings.items.key(ratings.item[i]),
                    RatingValue.toDouble(ratings.millionths(i))));
  }
}
