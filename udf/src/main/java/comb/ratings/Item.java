package comb.ratings;

import comb.common.Packer;
import comb.common.Unpacker;

/** What a job knows of an item beside its ratings. */
public final class Item {
  /** As the {@link #position} of an item that was not asked for. */
  public static final int NOT_CHOSEN = -1;

  public final String id;

  /** Empty if it has none. */
  public final String title;

  public final ItemCounts counts;

  /** Whether it may stand in a list. */
  public final boolean isOffered;

  /** Whether it is among the most rated, whose weights are learned. Only {@link Tiles} says so. */
  public final boolean isModelled;

  /** Among the items that were asked for; 0 if all are. */
  public final int position;

  public Item(
      String id,
      String title,
      ItemCounts counts,
      boolean isOffered,
      boolean isModelled,
      int position) {
    this.id = id;
    this.title = title;
    this.counts = counts;
    this.isOffered = isOffered;
    this.isModelled = isModelled;
    this.position = position;
  }

  /** One that no {@link PackedItems} has. */
  public static Item unlisted(String id, boolean isOffered) {
    return new Item(id, "", ItemCounts.NONE, isOffered, false, NOT_CHOSEN);
  }

  static Item read(Unpacker in) {
    return new Item(
        in.string(),
        in.string(),
        ItemCounts.read(in),
        in.count() == 1,
        in.count() == 1,
        (int) in.signed());
  }

  public void write(Packer out) {
    counts.write(out.string(id).string(title));
    out.unsigned(isOffered ? 1 : 0).unsigned(isModelled ? 1 : 0).signed(position);
  }

  /** Without what times have added, which is large and which only recommending needs. */
  public Item brief(boolean modelled) {
    return new Item(id, title, ItemCounts.untimed(counts.raters), isOffered, modelled, position);
  }

  public String titleOrId() {
    return title.isEmpty() ? id : title;
  }
}
