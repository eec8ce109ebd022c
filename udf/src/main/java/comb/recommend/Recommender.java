package comb.recommend;

import comb.recommend.Histories.History;
import java.util.Arrays;

/**
 * Recommends by a user's {@link Votes}, which give their taste. With times, their latest items
 * count more and bring their {@link CompanionLists}, and each item gets its trend from {@link
 * Popularity}. Each thread needs its own.
 */
final class Recommender {
  private static final int REASONS = 3;

  /** What the user's last item gets beside its vote. */
  private static final double LATEST = 1.5;

  /** The most that an item can score as a companion, beside 1 by taste. */
  private static final double COMPANION = 0.5;

  /** Past this many items, every regular would get the same list of what is rising. */
  private static final int LONGEST_HISTORY = 500;

  /** Below this share of a score, a user's own items are no reason for it. */
  private static final double FAINT = 0.05;

  /**
   * As a share of what the first reason gave. A late item gives a little even if it is disliked.
   */
  private static final double LEAST_REASON = 0.25;

  private final Weights weights;
  private final Weights companions;
  private final Popularity popularity;
  private final boolean usesTimes;
  private final int count;
  private final boolean fills;
  private final Ballot taste;
  private final Ballot company;
  private double[] votes = new double[0];
  private double[] shares = new double[0];
  private double tasteScale;
  private double companyScale;

  /** The longer a history, the less its user needs the hits, and the more what is rising. */
  private double heatScale;

  private double noveltyScale;

  /** From 0 to 1, how much the user's own items are today's hits. */
  private double keenness;

  /** By slot, and all zero between calls. */
  private final int[] places;

  /** With {@code fills}, the bestsellers complete a short list. */
  Recommender(ItemLists lists, int count, boolean fills) {
    weights = lists.weights;
    companions = lists.companions;
    popularity = lists.popularity;
    usesTimes = lists.usesTimes;
    this.count = Math.min(count, lists.items.length);
    this.fills = fills;
    taste = new Ballot(weights);
    company = new Ballot(companions);
    places = new int[lists.items.length];
  }

  /** The best items that the user has not rated. */
  Best choose(History history) {
    boolean blends = usesTimes && history.items.length > 0;
    if (blends) {
      countWithTimes(history);
    } else {
      votes = history.votes;
      taste.count(history.items, votes);
    }
    Best best = new Best(fills ? count : Math.min(count, taste.size));
    double least = blends ? leastPersonal(0) : 0;
    for (int i = 0; i < taste.size; i++) {
      int slot = taste.touched[i];
      if ((blends ? mostPersonal(slot) : taste.totals[slot]) > least) {
        double score = blends ? personal(slot) + trend(slot) : taste.totals[slot];
        double bar = best.offerIfPositive(weights.itemIn[slot], score);
        least = blends ? leastPersonal(bar) : bar;
      }
    }
    return fills
        ? fill(best, history, usesTimes ? popularity.mostRecent : popularity.mostRated)
        : best;
  }

  private void countWithTimes(History history) {
    shares = history.latestShares();
    votes = new double[shares.length];
    Arrays.setAll(votes, own -> history.votes[own] + LATEST * shares[own]);
    taste.count(history.items, votes);
    company.count(history.items, shares);
    tasteScale = taste.scale();
    companyScale = company.scale();
    noveltyScale = Math.sqrt(Math.min(LONGEST_HISTORY, votes.length));
    heatScale = 1 / noveltyScale;
    double fashion = 0;
    for (int item : history.items) {
      fashion += popularity.fashions[weights.slotOf[item]];
    }
    keenness = Math.min(1, fashion / (votes.length + 1));
    for (int i = weights.width; i < company.size; i++) {
      taste.touch(company.touched[i]);
    }
    for (int item : popularity.trending) {
      taste.touch(weights.slotOf[item]);
    }
  }

  /** What an item needs before its lift, to beat the score with the best of lifts and trends. */
  private double leastPersonal(double score) {
    double trend = popularity.highestHeat * heatScale + popularity.highestNovelty * noveltyScale;
    return (score - trend) / keenly(popularity.highestLift);
  }

  /** A quick bound, since no root is more than its argument plus a quarter. */
  private double mostPersonal(int slot) {
    return Math.max(0, taste.totals[slot]) * tasteScale
        + COMPANION * (company.totals[slot] * companyScale + 0.25);
  }

  private double trend(int slot) {
    return popularity.heats[slot] * heatScale + popularity.novelties[slot] * noveltyScale;
  }

  private double personal(int slot) {
    return (Math.max(0, taste.totals[slot]) * tasteScale + byCompany(slot))
        * keenly(popularity.lifts[slot]);
  }

  private double keenly(double lift) {
    return 1 + keenness * (lift - 1);
  }

  private double byCompany(int slot) {
    return COMPANION * Math.sqrt(Math.max(0, company.totals[slot]) * companyScale);
  }

  /** Only the first of the {@code ranked} items that the user has not rated. */
  Best firstNew(History history, int[] ranked) {
    return fill(new Best(count), history, ranked);
  }

  /** Of the last choice: whether the item at this place owes most of its score to its trend. */
  boolean isForTrend(Best chosen, int place) {
    int slot = weights.slotOf[chosen.numbers[place]];
    double score = chosen.scores[place];
    return usesTimes && popularity.heats[slot] > 0 && (score == 0 || personal(slot) < score / 2);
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
    // What each unit of the two sums is worth at each place.
    double[] ofTaste = new double[voted];
    double[] ofCompany = new double[voted];
    for (int place = 0; place < voted; place++) {
      int slot = wanted[place];
      places[slot] = place + 1;
      if (!usesTimes) {
        ofTaste[place] = 1;
      } else if (personal(slot) >= FAINT * chosen.scores[place]) {
        ofTaste[place] = taste.totals[slot] > 0 ? tasteScale : 0;
        ofCompany[place] = company.totals[slot] > 0 ? byCompany(slot) / company.totals[slot] : 0;
      }
    }
    double[] given = new double[voted];
    double[] bars = new double[voted];
    for (int own = 0; own < votes.length; own++) {
      int item = history.items[own];
      weights.give(item, votes[own], wanted, places, ofTaste, given);
      if (usesTimes && shares[own] > 0) {
        companions.give(item, shares[own], wanted, places, ofCompany, given);
      }
      for (int place = 0; place < voted; place++) {
        if (given[place] > bars[place]) {
          bars[place] = reasons[place].offerIfPositive(item, given[place]);
        }
        given[place] = 0;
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
