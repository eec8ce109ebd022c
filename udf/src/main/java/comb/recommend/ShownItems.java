package comb.recommend;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.BitSet;

/** The items that the users of any shard were shown, by their numbers in {@link ItemLists}. */
public final class ShownItems implements Mergeable {
  private final BitSet shown = new BitSet();

  public void add(Bytes bits) {
    shown.or(BitSet.valueOf(bits.copy()));
  }

  public long count() {
    return shown.cardinality();
  }

  @Override
  public void write(Packer out) {
    out.bytes(shown.toByteArray());
  }

  @Override
  public void merge(Unpacker in) {
    add(in.bytes());
  }

  @Override
  public long memory() {
    return shown.size() / Byte.SIZE;
  }
}
