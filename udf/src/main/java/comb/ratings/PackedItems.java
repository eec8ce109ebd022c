package comb.ratings;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.Iterator;

/** {@link Item}s as one binary value, which {@link ItemPacker} makes. */
public final class PackedItems implements Iterable<Item> {
  public static final String KIND = "a packed catalogue";

  private final Bytes packed;

  public PackedItems(Bytes packed) {
    this.packed = packed;
  }

  /** The items are written after this. */
  public static Packer start(boolean offersUnlisted) {
    return new Packer().unsigned(offersUnlisted ? 1 : 0);
  }

  /** Whether an item that is not here may stand in a list. */
  public boolean offersUnlisted() {
    return new Unpacker(packed, KIND).count() == 1;
  }

  /** It unpacks one item at a time, as there may be millions. */
  @Override
  public Iterator<Item> iterator() {
    Unpacker in = new Unpacker(packed, KIND);
    in.count();
    return new Iterator<Item>() {
      @Override
      public boolean hasNext() {
        return in.hasMore();
      }

      @Override
      public Item next() {
        return Item.read(in);
      }
    };
  }
}
