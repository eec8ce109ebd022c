package comb.ratings;

import comb.common.Groups;
import java.util.ArrayList;
import java.util.List;

/** Some ratings of one tile of the items and one shard of the users. */
public final class Piece {
  /** Ratings that a task holds before it deals them out. */
  public static final int MOST_HELD = 2 << 20;

  /** Up to this many, items keep their codes from one deal to the next. */
  private static final int MOST_ITEMS_KEPT = 100_000;

  public final int tile;
  public final int shard;
  public final byte[] block;

  private Piece(int tile, int shard, byte[] block) {
    this.tile = tile;
    this.shard = shard;
    this.block = block;
  }

  /** Deals all of {@code ratings} into pieces, and leaves it empty. */
  public static List<Piece> deal(Ratings ratings, int tiles, int shards) {
    int[] tileOf = ratings.items.groups(tiles);
    int[] shardOf = ratings.users.groups(shards);
    int[] cells = new int[ratings.size];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = tileOf[ratings.item[i]] * shards + shardOf[ratings.user[i]];
    }
    Groups groups = new Groups(cells, cells.length, Math.multiplyExact(tiles, shards));
    BlockWriter writer = new BlockWriter(ratings);
    List<Piece> pieces = new ArrayList<>();
    for (int cell = 0; cell < tiles * shards; cell++) {
      if (groups.size(cell) > 0) {
        byte[] block =
            writer.write(groups.members, groups.starts[cell], groups.starts[cell + 1], true);
        pieces.add(new Piece(cell / shards, cell % shards, block));
      }
    }
    ratings.clearAllButItems();
    if (ratings.items.size() > MOST_ITEMS_KEPT) {
      ratings.items.clear();
    }
    return pieces;
  }
}
