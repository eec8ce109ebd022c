package comb.recommend;

import comb.recommend.Histories.History;

/**
 * Recommends by vote. Each item that a user rated has one vote, weighted by the square of the
 * rating, and shares it among its neighbours by their scores. Each thread needs its own.
 */
final class Recommender {
  private static final int REASONS = 3;

  private final ItemLists lists;
  private final int count;

  /** By item, and all zero between calls. */
  private final double[] votes;

  private final int[] places;
  private final int[] touched;

  Recommender(ItemLists lists, int count) {
    this.lists = lists;
    this.count = count;
    votes = new double[lists.ids.length];
    places = new int[votes.length];
    touched = new int[votes.length];
  }

  /** The items with the most votes, of those that the user has not rated. */
  Best choose(History history) {
    double[] weights = weights(history.values);
    int candidates = 0;
    for (int own = 0; own < weights.length; own++) {
      int[] neighbours = lists.neighbours[history.items[own]];
      double[] shares = lists.shares[history.items[own]];
      for (int i = 0; i < neighbours.length; i++) {
        double vote = weights[own] * shares[i];
        if (votes[neighbours[i]] == 0 && vote > 0) {
          touched[candidates++] = neighbours[i];
        }
        votes[neighbours[i]] += vote;
      }
    }
    for (int item : history.items) {
      votes[item] = 0;
    }
    Best best = new Best(Math.min(count, candidates));
    for (int i = 0; i < candidates; i++) {
      if (votes[touched[i]] > 0) {
        best.offer(touched[i], votes[touched[i]]);
        votes[touched[i]] = 0;
      }
    }
    return best;
  }

  /** For each chosen item, the user's own items that gave it the most. */
  Best[] reasons(History history, Best chosen) {
    Best[] reasons = new Best[chosen.size];
    for (int place = 0; place < chosen.size; place++) {
      reasons[place] = new Best(REASONS);
      places[chosen.numbers[place]] = place + 1;
    }
    double[] weights = weights(history.values);
    for (int own = 0; own < weights.length; own++) {
      int item = history.items[own];
      int[] neighbours = lists.neighbours[item];
      for (int i = 0; i < neighbours.length; i++) {
        if (places[neighbours[i]] > 0 && weights[own] > 0) {
          reasons[places[neighbours[i]] - 1].offer(item, weights[own] * lists.shares[item][i]);
        }
      }
    }
    for (int place = 0; place < chosen.size; place++) {
      places[chosen.numbers[place]] = 0;
    }
    return reasons;
  }

  /** 1 for the user's highest rating. They count from zero, or from the lowest if it is below. */
  private static double[] weights(long[] values) {
    long floor = 0;
    long highest = Long.MIN_VALUE;
    for (long value : values) {
      floor = Math.min(floor, value);
      highest = Math.max(highest, value);
    }
    double[] weights = new double[values.length];
    for (int i = 0; i < weights.length; i++) {
      double share =
          highest == floor ? (floor < 0 ? 0 : 1) : (double) (values[i] - floor) / (highest - floor);
      weights[i] = share * share;
    }
    return weights;
  }
}
