package comb.ratings;

import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How an item was rated. Without times, only its raters are counted. */
public final class ItemCounts {
  public static final String KIND = "the counts of an item";
  public static final ItemCounts NONE = untimed(0);

  public final long raters;

  /** The sum of its votes. */
  public final long votes;

  /** The same, with each vote as it has faded since. */
  public final long recent;

  /** For each of its latest ratings, the pairs of {@link comb.ratings.blocks.Companions}. */
  public final List<byte[]> companions;

  public ItemCounts(long raters, long votes, long recent, List<byte[]> companions) {
    this.raters = raters;
    this.votes = votes;
    this.recent = recent;
    this.companions = companions;
  }

  public static ItemCounts untimed(long raters) {
    return new ItemCounts(raters, 0, 0, Collections.emptyList());
  }

  public ItemCounts plus(ItemCounts other) {
    List<byte[]> both = new ArrayList<>(companions);
    both.addAll(other.companions);
    return new ItemCounts(raters + other.raters, votes + other.votes, recent + other.recent, both);
  }

  public static ItemCounts read(Unpacker in) {
    ItemCounts counts =
        new ItemCounts(in.unsigned(), in.unsigned(), in.unsigned(), new ArrayList<>());
    for (int left = in.count(); left > 0; left--) {
      counts.companions.add(in.bytes().copy());
    }
    return counts;
  }

  public Packer write(Packer out) {
    out.unsigned(raters).unsigned(votes).unsigned(recent).unsigned(companions.size());
    companions.forEach(out::bytes);
    return out;
  }
}
