package comb.similarity;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Every item's best neighbours so far. Threads offer it pairs; a pair counts for both its items.
 */
final class Ranking {
  private final Criteria criteria;
  private final String[] ids;
  private final NeighbourList[] lists;

  /**
   * A score below an item's floor cannot enter its list. Floors only rise, so a thread may read a
   * stale one without a lock; they are floats because Java may tear a double.
   */
  private final float[] floors;

  Ranking(Criteria criteria, String[] ids) {
    this.criteria = criteria;
    this.ids = ids;
    lists = new NeighbourList[ids.length];
    Arrays.setAll(lists, item -> new NeighbourList(criteria.top));
    floors = new float[ids.length];
    Arrays.fill(floors, roundDown(criteria.minScore));
  }

  boolean onlyCounts() {
    return criteria.onlyCounts();
  }

  int minCoRaters() {
    return criteria.minCoRaters;
  }

  /** False if a pair with about these sums is sure to enter neither list. */
  boolean mayEnter(
      int item, int other, double count, double x, double y, double xx, double yy, double xy) {
    double bound = criteria.scoring.upperBound(count, x, y, xx, yy, xy);
    return bound >= floors[item] || bound >= floors[other];
  }

  void offer(int item, int other, PairSums sums) {
    offer(item, other, criteria.scoring.score(sums));
  }

  void offer(int item, int other, int coRaters, int raters, int otherRaters) {
    double score = criteria.scoring.overlap(coRaters, raters, otherRaters);
    if (score >= floors[item] || score >= floors[other]) {
      offer(item, other, new Similarity(score, Double.NaN, Double.NaN, coRaters));
    }
  }

  private void offer(int item, int other, Similarity similarity) {
    if (similarity.score >= criteria.minScore) {
      enter(item, other, similarity);
      enter(other, item, similarity);
    }
  }

  /** The lists that are not empty, by item. */
  Map<String, NeighbourList> lists() {
    Map<String, NeighbourList> filled = new LinkedHashMap<>();
    for (int item = 0; item < ids.length; item++) {
      if (!lists[item].isEmpty()) {
        filled.put(ids[item], lists[item]);
      }
    }
    return filled;
  }

  private void enter(int item, int other, Similarity similarity) {
    if (similarity.score >= floors[item]) {
      NeighbourList list = lists[item];
      synchronized (list) {
        list.offer(new Neighbour(ids[other], similarity));
        if (list.isFull()) {
          floors[item] = roundDown(list.lowestScore());
        }
      }
    }
  }

  private static float roundDown(double score) {
    return Math.nextDown((float) score);
  }
}
