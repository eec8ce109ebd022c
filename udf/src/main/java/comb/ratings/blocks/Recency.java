package comb.ratings.blocks;

import comb.common.Workers;
import comb.ratings.RatingTime;
import java.util.Arrays;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What time adds to a rating: how many of the user's ratings came later, and its vote as it has
 * faded since. Both make one stamp, which takes the place of the time in a finished block. Ratings
 * of one time get the same place, since neither ids nor the order of a file tell which came first.
 */
public final class Recency {
  /** Only so many of a user's latest ratings have a place of their own. */
  public static final int LATEST = 15;

  /** A share of the rows, not days, so that one rule suits a busy shop and a quiet club. */
  private static final double HALF_LIFE = 0.02;

  private static final int PLACE_BITS = 4;

  /** A whole vote that has not faded, in the units of exact sums. */
  public static final int FRESH = (1 << 20) - 1;

  final Companions companions;
  private final LongToDoubleFunction faded;
  private final Workers workers;

  private Recency(LongToDoubleFunction faded, LongToDoubleFunction freshness, Workers workers) {
    this.workers = workers;
    this.faded = faded;
    companions = new Companions(freshness);
  }

  /** For the rows before {@code end}; null unless their times differ. */
  static @Nullable Recency before(long end, Timeline timeline, Workers workers) {
    LongToDoubleFunction faded = timeline.faded(end, (later, all) -> fading(later));
    LongToDoubleFunction freshness = timeline.faded(end, Companions::freshness);
    return faded == null || freshness == null ? null : new Recency(faded, freshness, workers);
  }

  /** Of the share of the rows that came later. Old votes keep a trace, and with it their order. */
  private static double fading(double later) {
    return Math.max(StrictMath.pow(0.5, later / HALF_LIFE), (1 - later) / 10_000);
  }

  /** One that is not known is the oldest. */
  static long time(Ratings ratings, int position) {
    long time = ratings.times()[position];
    return RatingTime.isKnown(time) ? time : RatingTime.NONE;
  }

  /** Each user's positions lie between two of the {@code starts}. */
  void stampAll(Ratings ratings, int[] positions, int[] starts) {
    // The threads must find them unpacked.
    ratings.times();
    workers.forEach(
        starts.length - 1,
        (worker, user) ->
            stamp(
                ratings,
                starts[user],
                Arrays.copyOfRange(positions, starts[user], starts[user + 1])));
  }

  private void stamp(Ratings ratings, int first, int[] positions) {
    long[] values = new long[positions.length];
    long[] times = new long[positions.length];
    long[] latest = new long[LATEST];
    Arrays.fill(latest, RatingTime.NONE);
    // Backwards, since files mostly have the latest last.
    for (int i = positions.length - 1; i >= 0; i--) {
      values[i] = ratings.stored(positions[i]);
      times[i] = time(ratings, positions[i]);
      for (int place = LATEST - 1; place >= 0 && times[i] > latest[place]; place--) {
        latest[place] = place == 0 ? times[i] : Math.min(times[i], latest[place - 1]);
      }
    }
    double[] votes = Votes.of(values);
    companions.add(first, times, votes, latest, i -> ratings.items.key(ratings.item[positions[i]]));
    for (int i = 0; i < positions.length; i++) {
      int later = LATEST;
      while (later > 0 && times[i] >= latest[later - 1]) {
        later--;
      }
      long vote = Math.round(FRESH * votes[i] * faded.applyAsDouble(times[i]));
      ratings.times()[positions[i]] = (vote << PLACE_BITS | later) << RatingTime.FRACTION_BITS;
    }
  }

  /** Of the user's ratings, up to {@link #LATEST}. Without times, none is later. */
  public static int later(long stamp) {
    return (int) (stamp >> RatingTime.FRACTION_BITS) & (1 << PLACE_BITS) - 1;
  }

  /** Zero without times. */
  static int fadedVote(long stamp) {
    return (int) (stamp >> RatingTime.FRACTION_BITS) >> PLACE_BITS;
  }
}
