package comb.recommend;

import comb.recommend.Histories.History;
import java.util.Arrays;

/**
 * Recommends by a user's {@link Votes}, which give their taste. With times, their latest items
 * count more, and each item gets its trend from {@link Popularity}. Each thread needs its own.
 */
final class Recommender {
  private static final int REASONS = 3;

  /** Past this many items, every regular would get the same list of what is rising. */
  private static final int LONGEST_HISTORY = 500;

  /** Below this share of a score, a user's own items are no reason for it. */
  private static final double FAINT = 0.05;

  /**
   * As a share of what the first reason gave. A late item gives a little even if it is disliked.
   */
  private static final double LEAST_REASON = 0.25;

  private final Weights weights;
  private final Popularity popularity;
  private final boolean usesTimes;
  private final int count;
  private final boolean fills;
  private final Ballot taste;
  private double[] votes = new double[0];
  private double tasteScale;

  /** The longer a history, the less its user needs the hits, and the more what is rising. */
  private double heatScale;

  private double noveltyScale;

  /** By slot, and all zero between calls. */
  private final int[] places;

  /** With {@code fills}, the bestsellers complete a short list. */
  Recommender(ItemLists lists, int count, boolean fills) {
    weights = lists.weights;
    popularity = lists.popularity;
    usesTimes = lists.usesTimes;
    this.count = Math.min(count, lists.items.length);
    this.fills = fills;
    taste = new Ballot(weights);
    places = new int[lists.items.length];
  }

  /** The best items that the user has not rated. */
  Best choose(History history) {
    votes = usesTimes ? history.timedVotes() : history.votes;
    taste.count(history.items, votes);
    boolean blends = usesTimes && votes.length > 0;
    if (blends) {
      int length = Math.min(LONGEST_HISTORY, votes.length);
      tasteScale = taste.scale();
      heatScale = 1.0 / length;
      noveltyScale = Math.sqrt(length);
      for (int item : popularity.trending) {
        taste.touch(weights.slotOf[item]);
      }
    }
    Best best = new Best(fills ? count : Math.min(count, taste.size));
    for (int i = 0; i < taste.size; i++) {
      int slot = taste.touched[i];
      best.offerIfPositive(weights.itemIn[slot], blends ? blended(slot) : taste.totals[slot]);
    }
    return fills
        ? fill(best, history, usesTimes ? popularity.mostRecent : popularity.mostRated)
        : best;
  }

  private double blended(int slot) {
    int item = weights.itemIn[slot];
    return taste.totals[slot] == Ballot.OWN
        ? 0
        : personal(slot)
            + popularity.heats[item] * heatScale
            + popularity.novelties[item] * noveltyScale;
  }

  private double personal(int slot) {
    return Math.max(0, taste.totals[slot]) * tasteScale * popularity.lifts[weights.itemIn[slot]];
  }

  /** Only the first of the {@code ranked} items that the user has not rated. */
  Best firstNew(History history, int[] ranked) {
    return fill(new Best(count), history, ranked);
  }

  /** Of the last choice: whether the item at this place owes most of its score to its trend. */
  boolean isForTrend(Best chosen, int place) {
    int item = chosen.numbers[place];
    double score = chosen.scores[place];
    return usesTimes
        && popularity.heats[item] > 0
        && (score == 0 || personal(weights.slotOf[item]) < score / 2);
  }

  /** Of the last choice: for each item, the user's own items that gave it the most. */
  Best[] reasons(History history, Best chosen) {
    Best[] reasons = new Best[chosen.size];
    Arrays.setAll(reasons, place -> new Best(REASONS));
    int voted = 0;
    while (voted < chosen.size && chosen.scores[voted] > 0) {
      voted++;
    }
    int[] wanted = new int[voted];
    Arrays.setAll(wanted, place -> weights.slotOf[chosen.numbers[place]]);
    double[] bars = new double[wanted.length];
    for (int place = 0; place < wanted.length; place++) {
      boolean isFaint = usesTimes && personal(wanted[place]) < FAINT * chosen.scores[place];
      places[wanted[place]] = isFaint ? 0 : place + 1;
      bars[place] = isFaint ? Double.POSITIVE_INFINITY : 0;
    }
    for (int own = 0; own < votes.length; own++) {
      int item = history.items[own];
      double[] row = weights.rows[item];
      for (int place = 0; row.length > 0 && place < wanted.length; place++) {
        double given = wanted[place] < row.length ? votes[own] * row[wanted[place]] : 0;
        if (given > bars[place]) {
          bars[place] = reasons[place].offerIfPositive(item, given);
        }
      }
      int[] slots = weights.slots[item];
      for (int i = 0; i < slots.length; i++) {
        int place = places[slots[i]] - 1;
        if (place >= 0) {
          reasons[place].offerIfPositive(item, votes[own] * weights.shares[item][i]);
        }
      }
    }
    Arrays.stream(wanted).forEach(slot -> places[slot] = 0);
    for (Best own : usesTimes ? reasons : new Best[0]) {
      while (own.size > 0 && own.scores[own.size - 1] < LEAST_REASON * own.scores[0]) {
        own.size--;
      }
    }
    return reasons;
  }

  private static Best fill(Best best, History history, int[] ranked) {
    int[] voted = Arrays.stream(best.numbers, 0, best.size).sorted().toArray();
    for (int i = 0; i < ranked.length && best.size < best.numbers.length; i++) {
      if (!history.has(ranked[i]) && Arrays.binarySearch(voted, ranked[i]) < 0) {
        best.numbers[best.size++] = ranked[i];
      }
    }
    return best;
  }
}
