package comb.ratings;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.List;

/** Blocks that an aggregate has collected. They stay packed until their total size is known. */
public final class Blocks implements Mergeable {
  private final List<byte[]> blocks = new ArrayList<>();
  private int size;
  private long memory;

  public void add(Bytes bytes) {
    size = Math.addExact(size, new Block(bytes).size());
    memory += bytes.length();
    blocks.add(bytes.copy());
  }

  /** The number of ratings. */
  public int size() {
    return size;
  }

  public void readInto(Ratings ratings) {
    for (byte[] block : blocks) {
      new Block(new Bytes(block)).readInto(ratings);
    }
  }

  @Override
  public void write(Packer out) {
    out.unsigned(blocks.size());
    blocks.forEach(out::bytes);
  }

  @Override
  public void merge(Unpacker in) {
    for (int left = in.count(); left > 0; left--) {
      add(in.bytes());
    }
  }

  @Override
  public long memory() {
    return memory;
  }
}
