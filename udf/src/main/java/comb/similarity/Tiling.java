package comb.similarity;

/**
 * Into how many shards the users go, and into how many tiles the items. No result depends on it.
 */
public final class Tiling {
  public static final int MOST_TILES = 1000;

  /** For a table or view, whose size nobody knows before it is read. Small shards cost little. */
  public static final int SHARDS_FOR_ROWS = 64;

  /** Heap that scoring takes for each rating of its two tiles, with room for Tez's own buffers. */
  private static final int BYTES_PER_RATING = 80;

  /** A task holds one shard in memory, to pack it or to cut it. */
  private static final int RATINGS_PER_SHARD = 2_000_000;

  private Tiling() {}

  public static int shards(long ratings) {
    return (int) Math.max(1, divideUp(ratings, RATINGS_PER_SHARD));
  }

  /** The most ratings that one task can score. */
  public static long fitting(long heapBytes) {
    return Math.max(1, heapBytes / BYTES_PER_RATING);
  }

  /** The fewest that fit the heap, since each rating is shuffled once for every tile. */
  public static int tiles(long ratings, long heapBytes) {
    long fitting = fitting(heapBytes);
    return (int) Math.min(MOST_TILES, ratings <= fitting ? 1 : divideUp(2 * ratings, fitting));
  }

  /** The most tasks that the self-join can keep busy. */
  public static int parallelTasks(long ratings, int tiles) {
    return Math.max(shards(ratings), tiles * (tiles + 1) / 2);
  }

  private static long divideUp(long dividend, long divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
