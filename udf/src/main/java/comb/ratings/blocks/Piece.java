package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Groups;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Some ratings of one shard of the users, as a {@link Block}. At its end a task also sends its
 * {@link LineTally} to the first shard, and its {@link Timeline} to all.
 */
public final class Piece {
  /** The bytes of ratings that a task holds before it deals them out. */
  public static final int MOST_HELD = 44 << 20;

  /** Up to this many bytes, items keep their codes from one deal to the next. */
  private static final int MOST_ITEMS_KEPT = 8 << 20;

  private static final String KIND = "a piece of ratings";
  private static final int TALLY = 0;
  private static final int TIMELINE = 1;

  public final int shard;
  public final byte[] bytes;

  private Piece(int shard, byte[] bytes) {
    this.shard = shard;
    this.bytes = bytes;
  }

  public static Piece of(List<LineCount> counts) {
    LineTally tally = new LineTally();
    counts.forEach(tally::add);
    return new Piece(0, marked(TALLY, tally));
  }

  static List<Piece> of(Timeline timeline, int shards) {
    byte[] bytes = marked(TIMELINE, timeline);
    return IntStream.range(0, timeline.isEmpty() ? 0 : shards)
        .mapToObj(shard -> new Piece(shard, bytes))
        .collect(Collectors.toList());
  }

  /** A block starts with its number of ratings, which in a piece is never 0. */
  private static byte[] marked(int mark, Mergeable content) {
    Packer out = new Packer().unsigned(0).unsigned(mark);
    content.write(out);
    return out.finish(KIND);
  }

  /** Adds a piece to the one of these that it belongs to. Gives whether that is the tally. */
  static boolean sort(Bytes piece, Blocks blocks, LineTally tally, Timeline timeline) {
    if (piece.length() == 0 || piece.array[piece.from] != 0) {
      blocks.add(piece);
      return false;
    }
    Unpacker in = new Unpacker(piece, KIND);
    in.count();
    boolean isTally = in.count() == TALLY;
    (isTally ? tally : timeline).merge(in);
    return isTally;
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
