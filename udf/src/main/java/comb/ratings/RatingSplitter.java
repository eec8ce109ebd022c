package comb.ratings;

import comb.common.Bytes;
import comb.common.Groups;
import comb.common.Slices;
import comb.common.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Parses chunks of ratings files on every core, and deals the ratings into small blocks: by item
 * into tiles, and by user into shards.
 */
public final class RatingSplitter {
  /** Ratings held by all the threads together before they are dealt out. */
  private static final int MOST_HELD = 1 << 20;

  private final RatingLayouts layouts;
  private final int tiles;
  private final int shards;
  private final Workers workers;
  private final RatingParser[] parsers;
  private final LineTally tally = new LineTally();
  private String file = "";
  private @Nullable RatingLayout layout;

  /** Some ratings of one tile and shard. */
  public static final class Piece {
    public final int tile;
    public final int shard;
    public final byte[] block;

    Piece(int tile, int shard, byte[] block) {
      this.tile = tile;
      this.shard = shard;
      this.block = block;
    }
  }

  public RatingSplitter(RatingLayouts layouts, int tiles, int shards, Workers workers) {
    this.layouts = layouts;
    this.tiles = tiles;
    this.shards = shards;
    this.workers = workers;
    parsers =
        IntStream.range(0, workers.count())
            .mapToObj(i -> new RatingParser())
            .toArray(RatingParser[]::new);
  }

  /** Reads the whole lines at {@code position} in a file that starts with {@code head}. */
  public void read(String name, long position, Bytes head, Bytes text) {
    if (layout == null || !name.equals(file)) {
      file = name;
      layout = layouts.of(name, head);
    }
    RatingLayout known = layout;
    List<Bytes> slices = Slices.of(text);
    LineTally.Stretch[] stretches = new LineTally.Stretch[slices.size()];
    workers.forEach(
        slices.size(),
        (worker, index) -> {
          Bytes slice = slices.get(index);
          long start = position + slice.from - text.from;
          stretches[index] = parsers[worker].parse(name, start, slice, known);
        });
    LineTally.Stretch chunk = new LineTally.Stretch(name, position);
    for (LineTally.Stretch stretch : stretches) {
      chunk.append(stretch);
    }
    tally.add(chunk);
  }

  public boolean isFull() {
    return IntStream.range(0, parsers.length).map(i -> parsers[i].size()).sum() >= MOST_HELD;
  }

  /** Hands over all that was read since the last call. */
  public List<Piece> take() {
    List<Piece> pieces = new ArrayList<>();
    workers.forEach(
        parsers.length,
        (worker, index) -> {
          List<Piece> dealt = deal(parsers[index].take());
          synchronized (pieces) {
            pieces.addAll(dealt);
          }
        });
    return pieces;
  }

  public LineTally tally() {
    return tally;
  }

  private List<Piece> deal(Ratings ratings) {
    int[] tileOf =
        IntStream.range(0, ratings.items.size()).map(i -> ratings.items.group(i, tiles)).toArray();
    int[] shardOf =
        IntStream.range(0, ratings.users.size()).map(i -> ratings.users.group(i, shards)).toArray();
    int[] cells = new int[ratings.size];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = tileOf[ratings.item[i]] * shards + shardOf[ratings.user[i]];
    }
    Groups groups = new Groups(cells, cells.length, Math.multiplyExact(tiles, shards));
    Block.Writer writer = new Block.Writer(ratings);
    List<Piece> pieces = new ArrayList<>();
    for (int cell = 0; cell < tiles * shards; cell++) {
      if (groups.size(cell) > 0) {
        byte[] block =
            writer.write(groups.members, groups.starts[cell], groups.starts[cell + 1], true);
        pieces.add(new Piece(cell / shards, cell % shards, block));
      }
    }
    return pieces;
  }
}
