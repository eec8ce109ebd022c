package comb.recommend;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.Dictionary;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Every item with its title, its number of raters and its neighbours: all that recommending needs.
 * Items are numbered in the order of their ids, so no result depends on how they arrived.
 */
public final class ItemLists {
  private static final String KIND = "a pack of lists";

  final String[] ids;
  final String[] titles;
  final long[] raters;
  final int[][] neighbours;

  /** Each neighbour's share of its list's total score. */
  final double[][] shares;

  private final Dictionary numbers = new Dictionary();

  /** Collects the items, in any order. */
  public static final class Writer implements Mergeable {
    private final Packer entries = new Packer();

    /** The neighbours come best first. A score of zero or less is no reason to recommend. */
    public void add(Bytes item, Bytes title, long raters, List<Bytes> others, List<Double> scores) {
      int kept = (int) scores.stream().filter(score -> score > 0).count();
      Packer list = new Packer().unsigned(kept);
      double total = 0;
      for (int i = 0; i < kept; i++) {
        total += scores.get(i);
      }
      for (int i = 0; i < kept; i++) {
        list.bytes(others.get(i)).real(scores.get(i) / total);
      }
      entries.bytes(item).bytes(title).unsigned(raters).bytes(list.finish(KIND));
    }

    public byte[] pack() {
      return entries.finish(KIND);
    }

    @Override
    public void write(Packer out) {
      out.bytes(pack());
    }

    @Override
    public void merge(Unpacker in) {
      for (Unpacker more = new Unpacker(in.bytes(), KIND); more.hasMore(); ) {
        entries
            .bytes(more.bytes())
            .bytes(more.bytes())
            .unsigned(more.unsigned())
            .bytes(more.bytes());
      }
    }

    @Override
    public long memory() {
      return entries.size();
    }
  }

  private static final class Entry {
    final String id;
    final String title;
    final long raters;
    final Bytes list;

    Entry(Unpacker in) {
      id = in.string();
      title = in.string();
      raters = in.unsigned();
      list = in.bytes();
    }
  }

  /** The pack must hold every item that is rated. */
  public ItemLists(Bytes pack) {
    List<Entry> entries = new ArrayList<>();
    for (Unpacker in = new Unpacker(pack, KIND); in.hasMore(); ) {
      entries.add(new Entry(in));
    }
    entries.sort((left, right) -> CodePoints.compare(left.id, right.id));
    entries.forEach(entry -> numbers.code(utf8(entry.id)));
    ids = entries.stream().map(entry -> entry.id).toArray(String[]::new);
    titles = entries.stream().map(entry -> entry.title).toArray(String[]::new);
    raters = entries.stream().mapToLong(entry -> entry.raters).toArray();
    neighbours = new int[ids.length][];
    shares = new double[ids.length][];
    for (int item = 0; item < ids.length; item++) {
      Unpacker in = new Unpacker(entries.get(item).list, KIND);
      neighbours[item] = new int[in.count()];
      shares[item] = new double[neighbours[item].length];
      for (int i = 0; i < shares[item].length; i++) {
        neighbours[item][i] = numbers.find(in.bytes());
        shares[item][i] = in.real();
      }
    }
  }

  /** Negative for an item that is not here. */
  int numberOf(String id) {
    return numbers.find(utf8(id));
  }

  private static Bytes utf8(String id) {
    return new Bytes(id.getBytes(UTF_8));
  }

  /** The items that anyone rated, the most rated first, and equals by id. */
  int[] mostRatedFirst() {
    return IntStream.range(0, ids.length)
        .filter(item -> raters[item] > 0)
        .boxed()
        .sorted(Comparator.comparingLong(item -> -raters[item]))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
