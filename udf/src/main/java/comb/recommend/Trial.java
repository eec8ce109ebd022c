package comb.recommend;

import comb.common.Bytes;
import comb.common.Workers;
import comb.ratings.RatingValue;
import comb.recommend.Histories.History;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Tries recommendations, and the most rated items, on one shard's held-out ratings. It judges the
 * users who have a rating to learn from and a liked one to find.
 */
public final class Trial {
  public final Tally neighbours;
  public final Tally popularity;

  /** The items that could be recommended. */
  public final int items;

  /** How one method fared. Its sums are whole numbers, so they add up alike in any order. */
  public static final class Tally {
    private static final int GAIN_PLACES = 9;

    public long users;
    public long usersWithHit;
    public long hits;
    private long gains;
    private long squares;
    private final BitSet shown = new BitSet();
    private final int count;

    private Tally(int count) {
      this.count = count;
    }

    /** {@code liked} is sorted. */
    private synchronized void add(Best chosen, int[] liked) {
      int[] list = chosen.numbers;
      int length = chosen.size;
      int found = 0;
      double gain = 0;
      double ideal = 0;
      for (int place = 0; place < Math.max(length, Math.min(count, liked.length)); place++) {
        double discount = 1 / StrictMath.log(place + 2);
        ideal += place < liked.length ? discount : 0;
        if (place < length) {
          shown.set(list[place]);
          if (Arrays.binarySearch(liked, list[place]) >= 0) {
            found++;
            gain += discount;
          }
        }
      }
      users++;
      usersWithHit += Math.min(1, found);
      hits += found;
      double share = gain / ideal;
      gains += Math.round(share * 1e9);
      squares += Math.round(share * share * 1e9);
    }

    /** The sum of the users' nDCG. */
    public BigDecimal gains() {
      return BigDecimal.valueOf(gains, GAIN_PLACES);
    }

    public BigDecimal squaredGains() {
      return BigDecimal.valueOf(squares, GAIN_PLACES);
    }

    /** The items that any user was shown, for {@link ShownItems}. */
    public byte[] shown() {
      return shown.toByteArray();
    }
  }

  /** Lists have {@code count} items; a rating is liked from {@code liked} millionths up. */
  public Trial(
      Bytes kept,
      Bytes heldOut,
      ItemLists lists,
      int count,
      boolean fills,
      long liked,
      Workers workers) {
    neighbours = new Tally(count);
    popularity = new Tally(count);
    Histories known = new Histories(kept, lists);
    Histories hidden = new Histories(heldOut, lists);
    items = lists.mostRated.length;
    Recommender[] recommenders = new Recommender[workers.count()];
    Arrays.setAll(recommenders, worker -> new Recommender(lists, count, fills));
    workers.forEach(
        hidden.users.size(),
        (worker, index) -> {
          int user = known.users.find(hidden.users.key(index));
          History history = user < 0 ? History.NONE : known.of(user);
          int[] wanted = targets(hidden.of(index), history, liked);
          if (user >= 0 && wanted.length > 0) {
            neighbours.add(recommenders[worker].choose(history), wanted);
            popularity.add(recommenders[worker].mostRated(history), wanted);
          }
        });
  }

  /** Neither method offers what the user already had, so that is no target. */
  private static int[] targets(History hidden, History known, long liked) {
    return IntStream.range(0, hidden.items.length)
        .filter(i -> RatingValue.plain(hidden.values[i]) >= liked && !known.has(hidden.items[i]))
        .filter(i -> !RatingValue.isUndone(hidden.values[i]))
        .map(i -> hidden.items[i])
        .toArray();
  }
}
