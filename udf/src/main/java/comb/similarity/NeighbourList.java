package comb.similarity;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.ratings.Item;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The best few neighbours of one item. The order in which they come makes no difference. */
public final class NeighbourList implements Mergeable {
  /** With learned weights, an item's best few scored pairs share a part of its vote. */
  static final int SHARERS = 15;

  private static final double SHARED_VOTE = 0.3;
  private static final String KIND = "a list of neighbours";

  private final List<Neighbour> scored = new ArrayList<>();
  private final List<Neighbour> weighted = new ArrayList<>();
  private int top;
  private double minScore;
  private boolean learns;

  /** A list that is made to merge others takes their criteria. */
  public NeighbourList() {}

  NeighbourList(Criteria criteria) {
    top = criteria.top;
    minScore = criteria.minScore;
    learns = criteria.learns();
  }

  /** An entry of a list that was finished earlier, of which the best {@code most} are kept. */
  public void addSaved(String item, double score, long coRaters, int most) {
    top = most;
    addScored(new Neighbour(item, "", new Similarity(score, coRaters), false));
  }

  void addScored(Neighbour neighbour) {
    scored.add(neighbour);
  }

  void addWeighted(Neighbour neighbour) {
    if (neighbour.similarity.score >= minScore) {
      weighted.add(neighbour);
    }
  }

  NeighbourList joined(NeighbourList other) {
    scored.addAll(other.scored);
    weighted.addAll(other.weighted);
    return this;
  }

  /** Sorting finds the runs that are in order already, so merging lists costs little. */
  void trim() {
    keep(scored, learns ? SHARERS : top, Neighbour::compareRanks);
    keep(weighted, top, Neighbour::compareSizes);
  }

  private static void keep(List<Neighbour> list, int most, Comparator<Neighbour> order) {
    list.sort(order);
    list.subList(Math.min(most, list.size()), list.size()).clear();
  }

  /** Those of the items' lists that are not empty. */
  static Map<String, NeighbourList> byItem(Item[] items, NeighbourList[] lists) {
    Map<String, NeighbourList> filled = new LinkedHashMap<>();
    for (int item = 0; item < items.length; item++) {
      if (!lists[item].scored.isEmpty() || !lists[item].weighted.isEmpty()) {
        filled.put(items[item].id, lists[item]);
      }
    }
    return filled;
  }

  public boolean isLearned() {
    return learns;
  }

  public boolean hasWeights() {
    return !weighted.isEmpty();
  }

  /** The finished list. */
  public List<Neighbour> bestFirst() {
    trim();
    if (!learns) {
      return scored;
    }
    double total = 0;
    for (Neighbour each : scored) {
      total += each.similarity.score;
    }
    List<Neighbour> all = new ArrayList<>(weighted);
    for (Neighbour each : scored) {
      double weight = SHARED_VOTE * (each.similarity.score / total);
      if (!each.isReplaced && weight >= minScore) {
        all.add(each.scored(weight));
      }
    }
    keep(all, top, Neighbour::compareSizes);
    all.sort(Neighbour::compareRanks);
    return all;
  }

  /** Of a value that {@link #pack} made. */
  public static NeighbourList of(Bytes packed) {
    NeighbourList list = new NeighbourList();
    list.add(packed);
    return list;
  }

  public byte[] pack() {
    Packer out = new Packer(40 * (scored.size() + weighted.size()));
    write(out);
    return out.finish(KIND);
  }

  public void add(Bytes packed) {
    merge(new Unpacker(packed, KIND));
  }

  @Override
  public void write(Packer out) {
    out.unsigned(top).real(minScore).unsigned(learns ? 1 : 0);
    for (List<Neighbour> list : Arrays.asList(scored, weighted)) {
      out.unsigned(list.size());
      list.forEach(neighbour -> neighbour.write(out));
    }
  }

  @Override
  public void merge(Unpacker in) {
    int theirTop = in.count();
    double theirMinScore = in.real();
    learns |= in.count() == 1;
    if (theirTop > top) {
      top = theirTop;
      minScore = theirMinScore;
    }
    for (List<Neighbour> list : Arrays.asList(scored, weighted)) {
      for (int left = in.count(); left > 0; left--) {
        list.add(Neighbour.read(in));
      }
    }
    if (top < Integer.MAX_VALUE) {
      trim();
    }
  }

  @Override
  public long memory() {
    return 160L * (1 + scored.size() + weighted.size());
  }
}
