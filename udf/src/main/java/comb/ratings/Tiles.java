package comb.ratings;

import comb.common.Bytes;
import comb.common.Groups;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Cuts the block of a shard by item. */
public final class Tiles {
  private Tiles() {}

  /**
   * A block for every tile, even an empty one: the self-join must meet each tile's ratings in every
   * shard, or an item's raters would be undercounted.
   */
  public static List<byte[]> cut(Bytes block, int tiles) {
    if (tiles == 1) {
      return Collections.singletonList(block.copy());
    }
    Ratings ratings = Ratings.of(block);
    Groups groups = ratings.grouped(ratings.item, ratings.items, tiles);
    BlockWriter writer = new BlockWriter(ratings);
    return IntStream.range(0, tiles)
        .mapToObj(tile -> writer.write(groups, tile, false))
        .collect(Collectors.toList());
  }
}
