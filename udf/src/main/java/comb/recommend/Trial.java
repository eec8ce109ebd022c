package comb.recommend;

import comb.common.Bytes;
import comb.common.Workers;
import comb.ratings.RatingValue;
import comb.recommend.Histories.History;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tries recommendations and their rivals on one shard's held-out ratings. It judges the users who
 * have a liked one to find, and a rating to learn from unless lists are filled.
 */
public final class Trial {
  public static final int METHODS = 4;

  /**
   * The recommendations, the most rated, the recent bestsellers and the offers. Some may have no
   * users.
   */
  public final Tally[] methods = new Tally[METHODS];

  /** Those who were not judged, for want of a rating to learn from. */
  public final AtomicLong newUsers = new AtomicLong();

  /** Those who were judged, but whom the offers lack. */
  public final AtomicLong unoffered = new AtomicLong();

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

    /** By their numbers in {@link ItemLists}, the items that any user was shown. */
    public final BitSet shown = new BitSet();

    private final int count;

    private final BitSet countable;

    private Tally(int count, BitSet countable) {
      this.countable = countable;
      this.count = count;
    }

    private void add(Best chosen, int[] liked) {
      add(chosen.numbers, chosen.size, liked);
    }

    /** {@code liked} is sorted. */
    private synchronized void add(int[] list, int length, int[] liked) {
      int found = 0;
      double gain = 0;
      double ideal = 0;
      for (int place = 0; place < Math.max(length, Math.min(count, liked.length)); place++) {
        double discount = 1 / StrictMath.log(place + 2);
        ideal += place < liked.length ? discount : 0;
        if (place < length) {
          if (list[place] >= 0 && countable.get(list[place])) {
            shown.set(list[place]);
          }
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
  }

  /** Lists have {@code count} items; a rating is liked from {@code liked} millionths up. */
  public Trial(
      Bytes kept,
      Bytes heldOut,
      ItemLists lists,
      @Nullable Bytes offers,
      int count,
      boolean fills,
      long liked,
      Workers workers) {
    Popularity popularity = lists.popularity;
    BitSet countable = new BitSet();
    Arrays.stream(popularity.mostRated).forEach(countable::set);
    Arrays.setAll(methods, method -> new Tally(count, countable));
    Histories known = new Histories(kept, lists);
    Histories hidden = new Histories(heldOut, lists);
    items = popularity.mostRated.length;
    int[][] offered = offered(offers, hidden, lists);
    Recommender[] recommenders = new Recommender[workers.count()];
    Arrays.setAll(recommenders, worker -> new Recommender(lists, count, fills));
    workers.forEach(
        hidden.users.size(),
        (worker, index) -> {
          int user = known.users.find(hidden.users.key(index));
          History history = user < 0 ? History.NONE : known.of(user);
          int[] wanted = targets(hidden.of(index), history, liked);
          if (wanted.length > 0 && user < 0 && !fills) {
            newUsers.incrementAndGet();
          } else if (wanted.length > 0) {
            Recommender recommender = recommenders[worker];
            methods[0].add(recommender.choose(history), wanted);
            methods[1].add(recommender.firstNew(history, popularity.mostRated), wanted);
            if (popularity.hasTimes) {
              methods[2].add(recommender.firstNew(history, popularity.mostRecent), wanted);
            }
            if (offers != null) {
              unoffered.addAndGet(offered[index].length == 0 ? 1 : 0);
              methods[3].add(offered[index], Math.min(count, offered[index].length), wanted);
            }
          }
        });
  }

  /** By the user's number in {@code hidden}. The offers are {@link PackedLists} of users. */
  private static int[][] offered(@Nullable Bytes offers, Histories hidden, ItemLists lists) {
    int[][] offered = new int[hidden.users.size()][0];
    if (offers != null) {
      PackedLists.forEach(
          offers,
          (id, items, scores, coRaters) -> {
            int user = hidden.users.find(id);
            if (user >= 0) {
              offered[user] =
                  Arrays.stream(items).mapToInt(item -> hidden.numberOf(item, lists)).toArray();
            }
          });
    }
    return offered;
  }

  /** No method of ours offers what the user already had, so that is no target. */
  private static int[] targets(History hidden, History known, long liked) {
    return IntStream.range(0, hidden.items.length)
        .filter(i -> RatingValue.plain(hidden.values[i]) >= liked && !known.has(hidden.items[i]))
        .filter(i -> !RatingValue.isUndone(hidden.values[i]))
        .map(i -> hidden.items[i])
        .toArray();
  }
}
