package comb.ratings;

import comb.common.Bytes;
import comb.common.Workers;
import comb.delimited.Quotes;
import comb.ratings.blocks.Block;
import comb.ratings.blocks.LineTally;
import comb.ratings.blocks.Piece;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Shard;
import comb.ratings.blocks.Tiles;
import comb.ratings.parsing.RatingLayouts;
import comb.ratings.parsing.RatingSplitter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The reading half of the movie scripts, without Hive. */
public final class Pipeline {
  /** By tile, then by shard. */
  public final Map<Integer, Map<Integer, Bytes>> blocks = new TreeMap<>();

  final LineTally tally;

  final Map<Integer, Shard> byShard = new TreeMap<>();

  /** Each chunk of about {@code chunkBytes} goes to a task of its own. */
  public Pipeline(byte[] file, RatingLayouts layouts, int chunkBytes, int tiles, int shards) {

    Bytes head = new Bytes(file, 0, Math.min(file.length, 64 << 10));
    for (int from = 0, to; from < file.length; from = to) {
      to = (int) Math.min(file.length, (long) from + chunkBytes);
      while (to < file.length
          && (file[to - 1] != '\n' || Quotes.wholeRecords(file, from, to) < to)) {
        to++;
      }
      RatingSplitter splitter = new RatingSplitter(layouts, shards, new Workers(2));
      List<Piece> pieces =
          new ArrayList<>(splitter.read("f", from, head, new Bytes(file, from, to)));
      pieces.addAll(splitter.finish());
      pieces.forEach(
          piece ->
              byShard
                  .computeIfAbsent(piece.shard, key -> new Shard())
                  .add(new Bytes(piece.bytes), 0));
    }
    Shard first = byShard.computeIfAbsent(0, key -> new Shard());
    first.add(new Bytes(Piece.of(List.of()).bytes), 0);
    tally = first.tally;
    byShard.forEach(
        (number, shard) -> {
          Bytes block = new Bytes(shard.finish(new Ratings(0, true)).block);
          for (Tiles.Part part : new Tiles(tiles, null, false).cut(number, block, new Workers(1))) {
            blocks
                .computeIfAbsent(part.tile, key -> new TreeMap<>())
                .put(number, new Bytes(part.bytes));
          }
        });
  }

  /** Each as {@code user/item=value}, sorted. */
  List<String> ratings() {
    Ratings all = new Ratings(0, false);
    blocks.values().forEach(tile -> tile.values().forEach(block -> new Block(block).readInto(all)));
    return IntStream.range(0, all.size)
        .mapToObj(
            i ->
                all.users.key(all.user[i]).text()
                    + "/"
                    + all.items.key(all.item[i]).text()
                    + "="
                    + BigDecimal.valueOf(all.millionths(i), 6).stripTrailingZeros().toPlainString())
        .sorted()
        .toList();
  }
}
