package comb.hive;

import comb.common.Bytes;
import comb.hive.input.TableSettings;
import comb.hive.ratings.ListRatings;
import comb.hive.ratings.PackRatings;
import comb.ratings.blocks.FinishedBlock;
import comb.ratings.blocks.Piece;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Shard;
import comb.script.Domain;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Ratings files as a table with a row for each user and item. One task reads them all, so that it
 * can settle repeats and judge bad lines as the jobs do.
 */
public final class RatingFiles extends RatingPieces {
  public RatingFiles() {
    super(ListRatings.COLUMNS, Reading.TOGETHER);
  }

  @Override
  protected String optionalColumn() {
    return ListRatings.TIME;
  }

  @Override
  BiFunction<List<Piece>, Boolean, Stream<List<?>>> rows(TableSettings settings) {
    int allowed = (Integer) settings.get(TableSettings.MAX_BAD_LINES, Domain.AMOUNT, 0);
    boolean hasTime = settings.flag(TableSettings.WIDE);
    Map<Integer, Shard> shards = new TreeMap<>();
    return (pieces, areLast) -> {
      for (Piece piece : pieces) {
        Shard shard = shards.computeIfAbsent(piece.shard, key -> new Shard());
        shard.add(new Bytes(piece.bytes), allowed);
      }
      return areLast
          ? shards.values().stream().flatMap(shard -> listed(shard, hasTime))
          : Stream.empty();
    };
  }

  private static Stream<List<?>> listed(Shard shard, boolean hasTime) {
    FinishedBlock finished = hasTime ? shard.finishWithTimes() : shard.finish(new Ratings(0, true));
    return ListRatings.rows(new Bytes(PackRatings.reported(finished, shard)))
        .map(row -> hasTime ? row : row.subList(0, row.size() - 1));
  }
}
