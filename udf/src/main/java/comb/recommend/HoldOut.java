package comb.recommend;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.common.Groups;
import comb.ratings.BlockWriter;
import comb.ratings.RatingValue;
import comb.ratings.Ratings;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A block cut in two at random. Whether a rating is held out depends only on the seed, its user and
 * its item: not on its value, its place, or any other rating.
 */
public final class HoldOut {
  private static final double SHARE = 0.2;

  public final byte[] kept;
  public final byte[] heldOut;
  public final long heldOutCount;

  /** The highest rating that was kept, or null if none was. */
  public final @Nullable Double highest;

  public HoldOut(Bytes block, long seed) {
    Ratings ratings = Ratings.of(block);
    long[] users = ratings.users.hashes();
    long[] items = ratings.items.hashes();
    long salt = new SplittableRandom(seed).nextLong();
    int[] sides = new int[ratings.size];
    long most = Long.MIN_VALUE;
    for (int i = 0; i < sides.length; i++) {
      long hash =
          Dictionary.mix(Dictionary.mix(salt ^ users[ratings.user[i]]) + items[ratings.item[i]]);
      sides[i] = (hash >>> 11) * 0x1p-53 < SHARE ? 1 : 0;
      most = sides[i] == 0 ? Math.max(most, ratings.millionths(i)) : most;
    }
    Groups split = new Groups(sides, sides.length, 2);
    BlockWriter writer = new BlockWriter(ratings);
    kept = writer.write(split, 0, false);
    heldOut = writer.write(split, 1, false);
    heldOutCount = split.size(1);
    highest = split.size(0) == 0 ? null : RatingValue.toDouble(most);
  }
}
