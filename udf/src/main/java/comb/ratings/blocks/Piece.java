package comb.ratings.blocks;

import comb.common.Groups;
import java.util.ArrayList;
import java.util.List;

/**
 * Some ratings of one shard of the users, as a {@link Block}; or the {@link LineTally} of a task,
 * which goes to the first shard.
 */
public final class Piece {
  /** The bytes of ratings that a task holds before it deals them out. */
  public static final int MOST_HELD = 44 << 20;

  /** Up to this many bytes, items keep their codes from one deal to the next. */
  private static final int MOST_ITEMS_KEPT = 8 << 20;

  public final int shard;
  public final byte[] bytes;

  private Piece(int shard, byte[] bytes) {
    this.shard = shard;
    this.bytes = bytes;
  }

  public static Piece of(List<LineCount> counts) {
    LineTally tally = new LineTally();
    counts.forEach(tally::add);
    return new Piece(0, tally.pack());
  }

  /** Deals all of {@code ratings} into pieces, and leaves it empty. */
  public static List<Piece> deal(Ratings ratings, int shards) {
    Groups groups = ratings.grouped(ratings.user, ratings.users.groups(shards), shards);
    BlockWriter writer = new BlockWriter(ratings);
    List<Piece> pieces = new ArrayList<>();
    for (int shard = 0; shard < shards; shard++) {
      if (groups.size(shard) > 0) {
        pieces.add(new Piece(shard, writer.write(groups, shard, true)));
      }
    }
    ratings.clearAllButItems();
    if (ratings.items.memory() > MOST_ITEMS_KEPT) {
      ratings.items.clear();
    }
    return pieces;
  }
}
