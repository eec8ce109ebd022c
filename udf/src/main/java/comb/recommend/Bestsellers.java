package comb.recommend;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.ratings.Item;
import comb.ratings.PackedItems;
import java.util.HashMap;
import java.util.Map;

/**
 * How many rated each item, and how much it is liked lately. Saved lists have this in a file beside
 * their rows, so its layout is a stored format.
 */
public final class Bestsellers {
  /** Neither Hive nor Comb takes a hidden file in a folder for rows. */
  public static final String FILE = ".bestsellers";

  private static final String KIND = "the bestsellers of saved lists";

  /** By id: the raters, and the sum of their faded votes. */
  final Map<String, long[]> figures = new HashMap<>();

  public static byte[] pack(PackedItems catalogue) {
    Packer out = new Packer();
    for (Item item : catalogue) {
      if (item.raters > 0) {
        out.string(item.id).unsigned(item.raters).unsigned(item.recent);
      }
    }
    return out.finish(KIND);
  }

  /** Several saves may know an item, and then the one with more raters counts. */
  public void add(Bytes packed) {
    for (Unpacker in = new Unpacker(packed, KIND); in.hasMore(); ) {
      figures.merge(
          in.string(),
          new long[] {in.unsigned(), in.unsigned()},
          (one, other) -> other[0] > one[0] ? other : one);
    }
  }
}
