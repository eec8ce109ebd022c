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
  private long repeats;
  private long memory;

  public void add(Bytes bytes) {
    Block block = new Block(bytes);
    size = Math.addExact(size, block.size());
    repeats += block.repeats();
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

  /** One block without times, with one rating for each user and item. */
  public byte[] withoutRepeats() {
    Ratings ratings = new Ratings(size, true);
    readInto(ratings);
    int[] kept = Repeats.survivors(ratings);
    return new Block.Writer(ratings)
        .write(kept, 0, kept.length, false, repeats + size - kept.length);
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
