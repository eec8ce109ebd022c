package comb.recommend;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.similarity.Neighbour;
import comb.similarity.NeighbourList;
import java.util.List;

/** All the items' finished lists, gathered in any order into one value for {@link ItemLists}. */
public final class PackedLists implements Mergeable {
  private static final String KIND = "a pack of lists";

  private final Packer lists = new Packer();

  /** Takes one list, best first. */
  interface Reader {
    void read(Bytes item, Bytes[] neighbours, double[] scores, long[] coRaters);
  }

  public void add(Bytes item, NeighbourList neighbours) {
    List<Neighbour> bestFirst = neighbours.bestFirst();
    Packer list =
        new Packer()
            .unsigned(neighbours.isLearned() ? 1 : 0)
            .bytes(item)
            .unsigned(bestFirst.size());
    for (Neighbour each : bestFirst) {
      list.string(each.item).real(each.similarity.score).unsigned(each.similarity.coRaters);
    }
    lists.bytes(list.finish(KIND));
  }

  public byte[] pack() {
    return lists.finish(KIND);
  }

  /** Lists that were read from a table do not know. */
  static boolean areLearned(Bytes pack) {
    Unpacker all = new Unpacker(pack, KIND);
    return all.hasMore() && new Unpacker(all.bytes(), KIND).count() == 1;
  }

  static void forEach(Bytes pack, Reader reader) {
    for (Unpacker all = new Unpacker(pack, KIND); all.hasMore(); ) {
      Unpacker in = new Unpacker(all.bytes(), KIND);
      in.count();
      Bytes item = in.bytes();
      Bytes[] neighbours = new Bytes[in.count()];
      double[] scores = new double[neighbours.length];
      long[] coRaters = new long[neighbours.length];
      for (int i = 0; i < neighbours.length; i++) {
        neighbours[i] = in.bytes();
        scores[i] = in.real();
        coRaters[i] = in.unsigned();
      }
      reader.read(item, neighbours, scores, coRaters);
    }
  }

  @Override
  public void write(Packer out) {
    out.bytes(pack());
  }

  @Override
  public void merge(Unpacker in) {
    for (Unpacker more = new Unpacker(in.bytes(), KIND); more.hasMore(); ) {
      lists.bytes(more.bytes());
    }
  }

  @Override
  public long memory() {
    return lists.size();
  }
}
