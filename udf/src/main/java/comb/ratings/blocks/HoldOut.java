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
import org.jspecify.annotations.Nullable;

/**
 * Cuts a shard in two, by time or at random. Repeats are settled after the cut, on each side alone,
 * so nothing that is held out shapes what is kept.
 */
public final class HoldOut implements Mergeable {
  private static final double SHARE = 0.2;

  public final Shard shard = new Shard();
  private long seed;
  private long from = RatingTime.NONE;

  /**
   * Holds out the rows from the {@link RatingTime} {@code time} on. If that is NONE, it is the
   * latest tenth; but with a seed, or where times cannot cut, a random fifth.
   */
  public void cutBy(@Nullable Long randomSeed, long time) {
    shard.usesTimes = randomSeed == null || time != RatingTime.NONE;
    seed = randomSeed == null ? 1 : randomSeed;
    from = time;
  }

  /** The first time that is held out; NONE for a random fifth. */
  public long start() {
    return from == RatingTime.NONE && shard.usesTimes ? shard.timeline.latestTenth() : from;
  }

  /** The block that is kept, and the one that is held out. See {@link Shard#finish}. */
  public List<FinishedBlock> finish(Ratings ratings) {
    shard.unpack(ratings);
    long start = start();
    IntPredicate isHeldOut =
        start == RatingTime.NONE ? atRandom(ratings) : position -> time(ratings, position) >= start;
    // First, because the other side's stamps take the place of its times.
    FinishedBlock heldOut = new FinishedBlock(ratings, isHeldOut, null, false);
    return Arrays.asList(
        new FinishedBlock(
            ratings,
            isHeldOut.negate(),
            Recency.before(start, shard.timeline, shard.workers),
            false),
        heldOut);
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

  private long time(Ratings ratings, int position) {
    long time = ratings.times()[position];
    if (from != RatingTime.NONE && !RatingTime.isKnown(time)) {
      throw new CombException(
          "--test-from needs a time in every row, but %s%s",
          ratings.describe(position),
          time == RatingTime.NONE
              ? " have none; name the column of times with --columns, or leave out the rows without one"
              : " have one that is neither a plain number nor an ISO date; write times like 2021-03-04T10:00:00");
    }
    return Recency.time(ratings, position);
  }

  @Override
  public void write(Packer out) {
    shard.write(out);
    out.signed(seed).signed(from);
  }

  @Override
  public void merge(Unpacker in) {
    shard.merge(in);
    // A part that has had no row knows neither.
    seed |= in.signed();
    from = Math.max(from, in.signed());
  }

  @Override
  public long memory() {
    return shard.memory();
  }
}
