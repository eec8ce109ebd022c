package comb.similarity;

import org.jspecify.annotations.Nullable;

/**
 * Into how many tiles the items go, and into how many shards the users. No result depends on it.
 */
public final class Tiling {
  public static final int MOST_TILES = 1000;

  /** Heap that scoring takes for each rating of its two tiles, with room for Tez's own buffers. */
  private static final int BYTES_PER_RATING = 80;

  /** A task of the self-join holds one shard's blocks in memory. */
  private static final int RATINGS_PER_SHARD = 2_000_000;

  public final int tiles;
  public final int shards;

  /** The fewest tiles that fit the heap, since each rating is shuffled once for every tile. */
  public Tiling(long ratings, long heapBytes, @Nullable Long tilesWanted) {
    long fitting = Math.max(1, heapBytes / BYTES_PER_RATING);
    long needed = ratings <= fitting ? 1 : divideUp(2 * ratings, fitting);
    tiles = (int) Math.min(MOST_TILES, tilesWanted == null ? needed : tilesWanted);
    shards = (int) Math.max(1, divideUp(ratings, RATINGS_PER_SHARD));
  }

  /** The most tasks that a step can keep busy. */
  public int parallelTasks() {
    return Math.max(shards, tiles * (tiles + 1) / 2);
  }

  private static long divideUp(long dividend, long divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
