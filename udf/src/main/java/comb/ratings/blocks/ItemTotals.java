package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Groups;
import comb.common.WideSums;
import comb.ratings.ItemCounts;
import comb.ratings.RatingValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each item's ratings, counted and added up over any number of blocks. */
public final class ItemTotals {
  private final Ratings ratings = new Ratings(0, true);
  private long[] counts = new long[0];
  private long[] events = new long[0];
  private long[] votes = new long[0];
  private long[] recents = new long[0];
  private long[] sums = new long[0];
  private final Map<Integer, List<byte[]>> companions = new HashMap<>();

  public void add(Bytes block) {
    ratings.clearAllButItems();
    Block opened = new Block(block);
    opened.readInto(ratings);
    if (items() > counts.length) {
      counts = Arrays.copyOf(counts, 2 * items());
      events = Arrays.copyOf(events, 2 * items());
      votes = Arrays.copyOf(votes, 2 * items());
      recents = Arrays.copyOf(recents, 2 * items());
      sums = Arrays.copyOf(sums, 2 * items() * WideSums.LONGS);
    }
    long[] values = ratings.storedValues();
    for (int i = 0; i < ratings.size; i++) {
      add(ratings.item[i], values[ratings.value[i]]);
    }
    for (int from = 0, to; opened.hasTimes && from < ratings.size; from = to) {
      to = Groups.runEnd(ratings.user, from, ratings.size);
      addVotes(from, to);
    }
    if (opened.companions.length() > 0) {
      Companions.forEach(
          opened.companions,
          (rating, pairs) ->
              companions
                  .computeIfAbsent(ratings.item[rating], item -> new ArrayList<>())
                  .add(pairs));
    }
  }

  private void addVotes(int from, int to) {
    double[] own = Votes.of(ratings, from, to);
    for (int i = from; i < to; i++) {
      // A low strength is no bad review.
      double vote = RatingValue.isRating(ratings.stored(i)) ? own[i - from] : 1;
      votes[ratings.item[i]] += Math.round(vote * Votes.WHOLE);
      recents[ratings.item[i]] += Recency.fadedVote(ratings.times()[i]);
    }
  }

  private void add(int item, long stored) {
    counts[item]++;
    if (RatingValue.isRating(stored)) {
      WideSums.add(sums, WideSums.LONGS * item, stored);
    } else {
      events[item]++;
    }
  }

  public int items() {
    return ratings.items.size();
  }

  public Bytes id(int item) {
    return ratings.items.key(item);
  }

  public ItemCounts counts(int item) {
    return new ItemCounts(
        counts[item],
        votes[item],
        recents[item],
        companions.getOrDefault(item, Collections.emptyList()));
  }

  /** Its ratings that are events or strengths, and no part in the sum. */
  public long events(int item) {
    return events[item];
  }

  public BigDecimal sum(int item) {
    return new BigDecimal(WideSums.exact(sums, WideSums.LONGS * item), RatingValue.DECIMAL_PLACES);
  }
}
