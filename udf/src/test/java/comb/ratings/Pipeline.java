package comb.ratings;

import comb.common.Bytes;
import comb.common.Workers;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The reading half of the movie scripts, without Hive. */
public final class Pipeline {
  /** By tile, then by shard. */
  public final Map<Integer, Map<Integer, Bytes>> blocks = new TreeMap<>();

  final LineTally tally = new LineTally();

  /** Each chunk of about {@code chunkBytes} goes to a task of its own. */
  public Pipeline(byte[] file, RatingLayouts layouts, int chunkBytes, int tiles, int shards) {
    Map<List<Integer>, Blocks> pieces = new HashMap<>();
    Bytes head = new Bytes(file, 0, Math.min(file.length, 64 << 10));
    for (int from = 0, to; from < file.length; from = to) {
      to = (int) Math.min(file.length, (long) from + chunkBytes);
      while (to < file.length && file[to - 1] != '\n') {
        to++;
      }
      RatingSplitter splitter = new RatingSplitter(layouts, tiles, shards, new Workers(2));
      splitter.read("f", from, head, new Bytes(file, from, to));
      for (Piece piece : splitter.take()) {
        pieces
            .computeIfAbsent(List.of(piece.tile, piece.shard), key -> new Blocks())
            .add(new Bytes(piece.block));
      }
      tally.add(new Bytes(splitter.tally().pack()), 0);
    }
    tally.check();
    pieces.forEach(
        (key, held) ->
            blocks
                .computeIfAbsent(key.get(0), tile -> new TreeMap<>())
                .put(key.get(1), new Bytes(new FinishedBlock(held, new Ratings(0, true)).block)));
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
