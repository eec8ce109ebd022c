package comb.recommend;

import comb.recommend.Histories.History;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Recommends by a user's {@link Votes}, which give their taste. With times, it adds what goes with
 * their latest items, and each item's trend from {@link Popularity}. Each thread needs its own.
 */
final class Recommender {
  private static final int REASONS = 3;

  /** The longer a history, the more it says of a user's taste. This length has a depth of 1. */
  private static final double USUAL_HISTORY = 20;

  /** Beside the best item by taste, which has the history's depth: the best by the latest items. */
  private static final double LATEST = 1.5;

  /** Past this, every regular would get the same list of what is rising. */
  private static final double DEEPEST = 5;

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
  private final Ballot latest;
  private double[] shares = new double[0];
  private double depth;
  private double tasteScale;
  private double latestScale;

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
    latest = new Ballot(weights);
    places = new int[lists.items.length];
  }

  /** The best items that the user has not rated. */
  Best choose(History history) {
    taste.count(history.items, history.votes, history.items);
    boolean blends = usesTimes && history.items.length > 0;
    if (blends) {
      countLatest(history);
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

  private void countLatest(History history) {
    shares = history.latestShares();
    int[] chosen = IntStream.range(0, shares.length).filter(own -> shares[own] > 0).toArray();
    latest.count(
        Arrays.stream(chosen).map(own -> history.items[own]).toArray(),
        Arrays.stream(chosen).mapToDouble(own -> shares[own]).toArray(),
        history.items);
    tasteScale = taste.scale();
    latestScale = LATEST * latest.scale();
    depth = Math.min(DEEPEST, Math.sqrt(history.items.length / USUAL_HISTORY));
    for (int item : popularity.trending) {
      taste.touch(weights.slotOf[item]);
    }
  }

  private double blended(int slot) {
    int item = weights.itemIn[slot];
    return taste.totals[slot] == Ballot.OWN
        ? 0
        : personal(slot)
            + popularity.heats[item] * (1 / depth)
            + popularity.novelties[item] * (depth * depth);
  }

  private double personal(int slot) {
    double share = tasteShare(slot);
    return (depth * share * share + Math.max(0, latest.totals[slot]) * latestScale)
        * popularity.lifts[weights.itemIn[slot]];
  }

  private double tasteShare(int slot) {
    return Math.max(0, taste.totals[slot]) * tasteScale;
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
    // What a vote, and a share among the latest, are worth at each place.
    double[] byVote = new double[wanted.length];
    double[] byShare = new double[wanted.length];
    for (int place = 0; place < wanted.length; place++) {
      int slot = wanted[place];
      places[slot] = place + 1;
      if (!usesTimes) {
        byVote[place] = 1;
      } else if (personal(slot) >= FAINT * chosen.scores[place]) {
        byVote[place] = depth * tasteShare(slot) * tasteScale;
        byShare[place] = latest.totals[slot] > 0 ? latestScale : 0;
      }
    }
    double[] bars = new double[wanted.length];
    for (int own = 0; own < history.items.length; own++) {
      int item = history.items[own];
      double vote = history.votes[own];
      double share = usesTimes ? shares[own] : vote;
      double[] row = weights.rows[item];
      for (int place = 0; row.length > 0 && place < wanted.length; place++) {
        double weight = wanted[place] < row.length ? row[wanted[place]] : 0;
        double given = (vote * byVote[place] + share * byShare[place]) * weight;
        if (given > bars[place]) {
          bars[place] = reasons[place].offerIfPositive(item, given);
        }
      }
      int[] slots = weights.slots[item];
      for (int i = 0; i < slots.length; i++) {
        int place = places[slots[i]] - 1;
        if (place >= 0) {
          reasons[place].offerIfPositive(
              item, (vote * byVote[place] + share * byShare[place]) * weights.shares[item][i]);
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
