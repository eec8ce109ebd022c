package comb.similarity;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;

/** The best few neighbours of one item. The order of offers makes no difference. */
public final class NeighbourList implements Mergeable {
  private static final String KIND = "a list of neighbours";

  private final PriorityQueue<Neighbour> worstFirst =
      new PriorityQueue<>(Collections.reverseOrder(Neighbour::compareRanks));
  private int capacity;

  /** A list that is made to merge others starts at 0, and takes their capacity. */
  public NeighbourList(int capacity) {
    this.capacity = capacity;
  }

  void offer(Neighbour neighbour) {
    if (!isFull()) {
      worstFirst.add(neighbour);
    } else if (Neighbour.compareRanks(neighbour, worstFirst.element()) < 0) {
      worstFirst.remove();
      worstFirst.add(neighbour);
    }
  }

  boolean isFull() {
    return worstFirst.size() >= capacity;
  }

  double lowestScore() {
    return worstFirst.element().similarity.score;
  }

  public boolean isEmpty() {
    return worstFirst.isEmpty();
  }

  public List<Neighbour> bestFirst() {
    List<Neighbour> neighbours = new ArrayList<>(worstFirst);
    neighbours.sort(Neighbour::compareRanks);
    return neighbours;
  }

  public byte[] pack() {
    Packer out = new Packer();
    write(out);
    return out.finish(KIND);
  }

  public void add(Bytes packed) {
    merge(new Unpacker(packed, KIND));
  }

  @Override
  public void write(Packer out) {
    out.unsigned(capacity).unsigned(worstFirst.size());
    for (Neighbour neighbour : worstFirst) {
      Similarity similarity = neighbour.similarity;
      out.string(neighbour.item).real(similarity.score);
      out.real(similarity.correlation).real(similarity.cosine).unsigned(similarity.coRaters);
    }
  }

  @Override
  public void merge(Unpacker in) {
    capacity = Math.max(capacity, in.count());
    for (int left = in.count(); left > 0; left--) {
      offer(
          new Neighbour(
              in.string(), new Similarity(in.real(), in.real(), in.real(), in.unsigned())));
    }
  }

  @Override
  public long memory() {
    return 128L * (1 + worstFirst.size());
  }
}
