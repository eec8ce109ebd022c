package comb.similarity;

import comb.common.CodePoints;
import comb.common.Workers;
import comb.ratings.Item;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Every item's best neighbours so far. Threads offer it pairs; a pair counts for both its items.
 */
final class Ranking {
  final Criteria criteria;

  private final Item[] items;
  private final boolean[] areOffered;

  /** The items in the order of their ids, and each item's place in that order. */
  private final int[] byId;

  private final int[] places;
  private final Heap[] heaps;

  /**
   * A score below an item's floor cannot enter its list. Floors only rise, so a thread may read a
   * stale one without a lock; they are floats because Java may tear a double.
   */
  private final float[] floors;

  /** The exact floors, which turn away the many pairs that tie with a list's last. */
  private final Floor[] exactFloors;

  private static final class Floor {
    final double score;
    final long tie;

    Floor(double score, long tie) {
      this.score = score;
      this.tie = tie;
    }
  }

  Ranking(Criteria criteria, Item[] items) {
    this.criteria = criteria;
    this.items = items;
    // With learned weights, the lowest score is that of the finished list.
    double minScore = criteria.learns() ? 0 : criteria.minScore;
    byId = CodePoints.order(Arrays.stream(items).map(item -> item.id).collect(Collectors.toList()));
    places = new int[items.length];
    areOffered = new boolean[items.length];
    for (int place = 0; place < items.length; place++) {
      places[byId[place]] = place;
      areOffered[place] = items[place].isOffered;
    }
    heaps = new Heap[items.length];
    Arrays.setAll(heaps, item -> new Heap(criteria.pairsKept()));
    floors = new float[items.length];
    Arrays.fill(floors, roundDown(minScore));
    exactFloors = new Floor[items.length];
    Arrays.fill(exactFloors, new Floor(minScore, Long.MIN_VALUE));
  }

  /** False if a pair with about these sums is sure to enter neither list. */
  boolean mayEnter(
      int item, int other, double count, double x, double y, double xx, double yy, double xy) {
    return criteria.scoring.mayReach(lowerFloor(item, other), count, x, y, xx, yy, xy);
  }

  void offer(int item, int other, PairSums sums) {
    Similarity found = criteria.scoring.score(sums);
    enter(item, other, found.score, found.coRaters, found.correlation, found.cosine);
    enter(other, item, found.score, found.coRaters, found.correlation, found.cosine);
  }

  void offer(int item, int other, int coRaters, int raters, int otherRaters) {
    if (Scoring.overlapMayReach(lowerFloor(item, other), coRaters, raters, otherRaters)) {
      double score = criteria.scoring.overlap(coRaters, raters, otherRaters);
      enter(item, other, score, coRaters, Double.NaN, Double.NaN);
      enter(other, item, score, coRaters, Double.NaN, Double.NaN);
    }
  }

  /** The lists that are not empty, by item. Call it once, at the end. */
  Map<String, NeighbourList> lists(Workers workers) {
    NeighbourList[] lists = new NeighbourList[items.length];
    workers.forEach(items.length, (worker, item) -> lists[item] = takeList(item));
    return NeighbourList.byItem(items, lists);
  }

  private NeighbourList takeList(int item) {
    Heap heap = heaps[item];
    heaps[item] = new Heap(0);
    NeighbourList list = new NeighbourList(criteria);
    for (int entry = 0; entry < heap.size(); entry++) {
      Item other = items[byId[heap.placeOfId(entry)]];
      boolean isReplaced = items[item].isModelled && other.isModelled;
      list.addScored(new Neighbour(other.id, other.title, heap.similarity(entry), isReplaced));
    }
    list.trim();
    return list;
  }

  private void enter(
      int item, int other, double score, long coRaters, double correlation, double cosine) {
    if (score >= floors[item] && areOffered[other]) {
      long tie = Heap.tie(coRaters, places[other]);
      Floor floor = exactFloors[item];
      if (score > floor.score || (score == floor.score && tie > floor.tie)) {
        insert(item, score, tie, correlation, cosine);
      }
    }
  }

  private void insert(int item, double score, long tie, double correlation, double cosine) {
    Heap heap = heaps[item];
    synchronized (heap) {
      heap.offer(score, tie, correlation, cosine);
      if (heap.isFull()) {
        floors[item] = roundDown(heap.score(0));
        exactFloors[item] = new Floor(heap.score(0), heap.tie(0));
      }
    }
  }

  private float lowerFloor(int item, int other) {
    return Math.min(floors[item], floors[other]);
  }

  private static float roundDown(double score) {
    return Math.nextDown((float) score);
  }
}
