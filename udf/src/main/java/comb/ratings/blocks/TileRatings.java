package comb.ratings.blocks;

import comb.common.CombException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The ratings of one or two tiles, in all the shards. No user is in two shards, so users are
 * numbered shard by shard and their ids forgotten. There may be as many of those as ratings.
 */
public final class TileRatings {
  public final Ratings ratings = new Ratings(0, false);
  public final int users;

  /** Where each shard's ratings start; then where the last one's end. */
  public final int[] shardStarts;

  /** By code, the items of the second tile. */
  public final BitSet inSecond = new BitSet();

  /**
   * Each has a block for every shard, in the same order; but {@code second} may have none at all.
   */
  public TileRatings(Blocks first, Blocks second) {
    List<Block> firsts = first.open();
    List<Block> seconds = second.open();
    if (!seconds.isEmpty() && seconds.size() != firsts.size()) {
      throw new CombException("the blocks of several pairs of tiles have met; GROUP BY both tiles");
    }
    ratings.reserve(
        Math.toIntExact(
            Stream.concat(firsts.stream(), seconds.stream()).mapToLong(Block::size).sum()));
    shardStarts = new int[firsts.size() + 1];
    int numbered = 0;
    for (int shard = 0; shard < firsts.size(); shard++) {
      int from = ratings.size;
      firsts.get(shard).readInto(ratings);
      if (!seconds.isEmpty()) {
        int known = ratings.items.size();
        seconds.get(shard).readInto(ratings);
        inSecond.set(known, ratings.items.size());
      }
      for (int i = from; i < ratings.size; i++) {
        ratings.user[i] += numbered;
      }
      shardStarts[shard + 1] = ratings.size;
      numbered += ratings.users.size();
      ratings.users.clear();
    }
    users = numbered;
  }
}
