package comb.recommend;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.ratings.Item;
import comb.ratings.ItemCounts;
import comb.ratings.PackedItems;
import java.util.HashMap;
import java.util.Map;

/** Saved lists have their items' counts in a file beside their rows, so this is a stored format. */
public final class Bestsellers {
  /** Neither Hive nor Comb takes a hidden file in a folder for rows. */
  public static final String FILE = ".bestsellers";

  private static final String KIND = "a file of bestsellers and companions";

  final Map<String, ItemCounts> byId = new HashMap<>();

  public static byte[] pack(PackedItems catalogue) {
    Packer out = new Packer();
    for (Item item : catalogue) {
      if (item.counts.raters > 0) {
        item.counts.write(out.string(item.id));
      }
    }
    return out.finish(KIND);
  }

  /** Several saves may know an item, and then the one with more raters counts. */
  public void add(Bytes packed) {
    for (Unpacker in = new Unpacker(packed, KIND); in.hasMore(); ) {
      byId.merge(
          in.string(),
          ItemCounts.read(in),
          (one, other) -> other.raters > one.raters ? other : one);
    }
  }
}
