package comb.similarity;

/**
 * Into how many shards the users go, and into how many tiles the items. No result depends on it.
 * The costs leave room for Tez's own buffers.
 */
public final class Tiling {
  public static final int MOST_TILES = 1000;

  /** For a table or view, whose size nobody knows before it is read. Small shards cost little. */
  public static final int SHARDS_FOR_ROWS = 64;

  /** What Hive and Tez need for themselves. */
  private static final long ENGINE_BYTES = 128 << 20;

  /** Heap that scoring takes for each rating, and for each byte of its blocks, ids included. */
  private static final int BYTES_PER_RATING = 56;

  private static final int BYTES_PER_PACKED_BYTE = 3;

  /** For each item, and each entry of its list, which is held once as it is and twice packed. */
  private static final int BYTES_PER_ITEM = 300;

  private static final int BYTES_PER_NEIGHBOUR = 200;

  /** A task holds a whole shard to pack it, and the self-join holds several copies of two. */
  private static final int RATINGS_PER_SHARD = 2_000_000;

  private static final int HEAP_PER_SHARD_RATING = 1000;
  private static final int HEAP_PER_SHARD_BYTE = 32;

  private Tiling() {}

  /** For text of about this size. */
  public static int shards(long lines, long bytes, long heapBytes) {
    long byLines = divideUp(lines, Math.min(RATINGS_PER_SHARD, heapBytes / HEAP_PER_SHARD_RATING));
    return (int) Math.max(1, Math.max(byLines, divideUp(bytes, heapBytes / HEAP_PER_SHARD_BYTE)));
  }

  /** The heap that it takes to score these ratings as one tile. */
  public static long ratingsCost(long ratings, long packedBytes) {
    return BYTES_PER_RATING * ratings + BYTES_PER_PACKED_BYTE * packedBytes;
  }

  /** The most that the lists can take. Each entry needs {@code minCoRaters} of the co-ratings. */
  public static long listsCost(long items, long coRatings, int top, int minCoRaters) {
    double entries =
        Math.min((double) items * Math.min(top, items), (double) coRatings / minCoRaters);
    return (long) (BYTES_PER_ITEM * items + BYTES_PER_NEIGHBOUR * entries);
  }

  public static boolean fits(long cost, long heapBytes) {
    return cost <= room(heapBytes);
  }

  /** The fewest that fit the heap, since each rating is shuffled once for every tile. */
  public static int tiles(long cost, long heapBytes) {
    return fits(cost, heapBytes)
        ? 1
        : (int) Math.min(MOST_TILES, Math.ceil(2.0 * cost / room(heapBytes)));
  }

  /** The most tasks that can be kept busy. The learned weights take one more. */
  public static long parallelTasks(long ratings, int tiles, boolean learns) {
    return Math.max(divideUp(ratings, RATINGS_PER_SHARD), turns(tiles) + (learns ? 1 : 0));
  }

  /** Numbers equal loads from 0. A tile with itself is half the work, so two of those share one. */
  public static long turnOf(long tile, long laterTile) {
    return tile == laterTile && tile % 2 == 1 ? turns(tile) - 1 : turns(laterTile) + tile;
  }

  private static long turns(long tiles) {
    return divideUp(tiles * tiles, 2);
  }

  private static long room(long heapBytes) {
    return Math.max(heapBytes / 2, heapBytes - ENGINE_BYTES);
  }

  private static long divideUp(long dividend, long divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
