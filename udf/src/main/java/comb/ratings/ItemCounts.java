package comb.ratings;

import comb.common.Packer;
import comb.common.Unpacker;

/** How an item was rated. Without times, only its raters are counted. */
public final class ItemCounts {
  public static final ItemCounts NONE = new ItemCounts(0, 0, 0);

  public final long raters;

  /** The sum of its votes. */
  public final long votes;

  /** The same, with each vote as it has faded since. */
  public final long recent;

  public ItemCounts(long raters, long votes, long recent) {
    this.raters = raters;
    this.votes = votes;
    this.recent = recent;
  }

  public static ItemCounts untimed(long raters) {
    return new ItemCounts(raters, 0, 0);
  }

  public ItemCounts plus(ItemCounts other) {
    return new ItemCounts(raters + other.raters, votes + other.votes, recent + other.recent);
  }

  public static ItemCounts read(Unpacker in) {
    return new ItemCounts(in.unsigned(), in.unsigned(), in.unsigned());
  }

  public Packer write(Packer out) {
    return out.unsigned(raters).unsigned(votes).unsigned(recent);
  }
}
