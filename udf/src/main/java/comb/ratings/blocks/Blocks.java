package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Blocks that an aggregate has collected. They stay packed until their total size is known. */
public final class Blocks implements Mergeable {
  private final List<Bytes> blocks = new ArrayList<>();
  private long memory;

  public void add(Bytes bytes) {
    memory += bytes.length();
    blocks.add(new Bytes(bytes.copy()));
  }

  public boolean isEmpty() {
    return blocks.isEmpty();
  }

  public void forEach(Consumer<Bytes> action) {
    blocks.forEach(action);
  }

  /** Adds their ratings to {@code ratings}. */
  void readInto(Ratings ratings) {
    List<Block> opened = open();
    ratings.reserve(Math.toIntExact(opened.stream().mapToLong(Block::size).sum()));
    opened.forEach(block -> block.readInto(ratings));
  }

  List<Block> open() {
    return blocks.stream().map(Block::new).collect(Collectors.toList());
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
