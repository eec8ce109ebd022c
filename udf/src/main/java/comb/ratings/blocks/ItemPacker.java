package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.CodePoints;
import comb.common.CombException;
import comb.common.Dictionary;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.ratings.Item;
import comb.ratings.ItemChooser;
import comb.ratings.ItemCounts;
import comb.ratings.PackedItems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers what the ratings and the catalogue say of each item into an {@link PackedItems}. */
public final class ItemPacker implements Mergeable {
  private final Dictionary ids = new Dictionary();
  private final List<byte[]> titles = new ArrayList<>();
  private final BitSet offered = new BitSet();
  private final List<ItemCounts> counts = new ArrayList<>();
  private long titleBytes;
  private @Nullable String requests;
  private boolean isLimited;

  /** Of the items in these blocks, without titles. */
  public static PackedItems of(List<Bytes> blocks) {
    ItemPacker writer = new ItemPacker();
    blocks.forEach(writer::add);
    return new PackedItems(new Bytes(writer.pack()));
  }

  public void add(Bytes block) {
    ItemTotals totals = new ItemTotals();
    totals.add(block);
    for (int item = 0; item < totals.items(); item++) {
      add(totals.id(item), Bytes.NONE, totals.counts(item), false);
    }
  }

  /**
   * {@code titlesOrIds} has the items to show, one on each line, or is null for all. Unless the
   * offer is {@code limited}, every item is offered.
   */
  public void choose(@Nullable String titlesOrIds, boolean limited) {
    requests = titlesOrIds == null ? requests : titlesOrIds;
    isLimited |= limited;
  }

  public boolean isEmpty() {
    return ids.size() == 0;
  }

  /** An item may come many times. Its ratings add up, and its greatest title counts. */
  public void add(Bytes id, Bytes title, ItemCounts more, boolean isOffered) {
    int item = ids.code(id);
    if (item == titles.size()) {
      titles.add(Bytes.NONE.array);
      counts.add(ItemCounts.NONE);
    }
    counts.set(item, counts.get(item).plus(more));
    if (isOffered) {
      offered.set(item);
    }
    if (title.length() > 0 && CodePoints.compare(title.text(), title(item)) > 0) {
      titles.set(item, title.copy());
      titleBytes += title.length();
    }
  }

  /** Fails if an item that was asked for is unknown, or if nothing is offered. */
  public byte[] pack() {
    if (isLimited && offered.isEmpty()) {
      throw new CombException(
          "--items-where leaves nothing to offer; check the condition, and the table");
    }
    Map<String, Integer> positions =
        requests == null ? Collections.emptyMap() : positions(requests);
    int fallback = requests == null ? 0 : Item.NOT_CHOSEN;
    Packer out = PackedItems.start(!isLimited);
    for (int item = 0; item < ids.size(); item++) {
      String id = ids.key(item).text();
      int position = positions.getOrDefault(id, fallback);
      new Item(id, title(item), counts.get(item), !isLimited || offered.get(item), false, position)
          .write(out);
    }
    return out.finish(PackedItems.KIND);
  }

  private Map<String, Integer> positions(String lines) {
    ItemChooser chooser = new ItemChooser();
    for (int item = 0; item < ids.size(); item++) {
      chooser.add(ids.key(item).text(), title(item).isEmpty() ? null : title(item));
    }
    return chooser.choose(Arrays.asList(lines.split("\n", -1)));
  }

  private String title(int item) {
    return new Bytes(titles.get(item)).text();
  }

  @Override
  public void write(Packer out) {
    out.string(requests == null ? "" : requests)
        .unsigned(requests == null ? 0 : 1)
        .unsigned(isLimited ? 1 : 0)
        .unsigned(ids.size());
    for (int item = 0; item < ids.size(); item++) {
      out.bytes(ids.key(item)).bytes(titles.get(item));
      counts.get(item).write(out).unsigned(offered.get(item) ? 1 : 0);
    }
  }

  @Override
  public void merge(Unpacker in) {
    String lines = in.string();
    choose(in.count() == 1 ? lines : null, in.count() == 1);
    for (int left = in.count(); left > 0; left--) {
      add(in.bytes(), in.bytes(), ItemCounts.read(in), in.count() == 1);
    }
  }

  @Override
  public long memory() {
    return ids.memory() + titleBytes + 70L * ids.size();
  }
}
