package comb.ratings.blocks;

import comb.common.CombException;
import comb.common.Dictionary;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.ratings.RatingTime;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;

/**
 * Cuts a shard in two, by time or at random. Repeats are settled after the cut, on each side alone,
 * so nothing that is held out shapes what is kept.
 */
public final class HoldOut implements Mergeable {
  private static final double SHARE = 0.2;

  public final Shard shard = new Shard();
  private boolean isSet;
  private long seed;
  private long from;

  /** {@code time} is the first {@link RatingTime} to hold out, or NONE for a random fifth. */
  public void cutBy(long randomSeed, long time) {
    isSet = true;
    seed = randomSeed;
    from = time;
  }

  /** The block that is kept, and the one that is held out. See {@link Shard#finish}. */
  public List<FinishedBlock> finish(Ratings ratings) {
    shard.unpack(ratings);
    IntPredicate isHeldOut =
        from == RatingTime.NONE ? atRandom(ratings) : position -> time(ratings, position) >= from;
    return Arrays.asList(
        new FinishedBlock(ratings, isHeldOut.negate()), new FinishedBlock(ratings, isHeldOut));
  }

  /** It depends only on the seed, the user and the item: not on a value, a place or other rows. */
  private IntPredicate atRandom(Ratings ratings) {
    long[] users = ratings.users.hashes();
    long[] items = ratings.items.hashes();
    long salt = new SplittableRandom(seed).nextLong();
    return position -> {
      long hash =
          Dictionary.mix(
              Dictionary.mix(salt ^ users[ratings.user[position]]) + items[ratings.item[position]]);
      return (hash >>> 11) * 0x1p-53 < SHARE;
    };
  }

  private static long time(Ratings ratings, int position) {
    long time = ratings.times()[position];
    if (time == RatingTime.NONE || time == RatingTime.UNREADABLE) {
      throw new CombException(
          "--test-from needs a time in every row, but %s%s",
          ratings.describe(position),
          time == RatingTime.NONE
              ? " have none; name the column of times with --columns, or leave out the rows without one"
              : " have one that is neither a plain number nor an ISO date; write times like 2021-03-04T10:00:00");
    }
    return time;
  }

  @Override
  public void write(Packer out) {
    shard.write(out);
    out.unsigned(isSet ? 1 : 0).signed(seed).signed(from);
  }

  @Override
  public void merge(Unpacker in) {
    shard.merge(in);
    if (in.count() == 1) {
      cutBy(in.signed(), in.signed());
    }
  }

  @Override
  public long memory() {
    return shard.memory();
  }
}
