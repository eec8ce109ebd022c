package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;

/** Collects the {@link Piece}s of one shard of the users. */
public final class Shard implements Mergeable {
  public final LineTally tally = new LineTally();
  private final Blocks pieces = new Blocks();

  /** The bad lines that may pass; negative until a tally has come. */
  private long allowed = -1;

  public void add(Bytes piece, long allowedBadLines) {
    if (LineTally.isTally(piece)) {
      tally.add(piece);
      allowed = allowedBadLines;
    } else {
      pieces.add(piece);
    }
  }

  /** Works in {@code ratings}, which must keep times, and may serve shard after shard. */
  public FinishedBlock finish(Ratings ratings) {
    unpack(ratings);
    return new FinishedBlock(ratings, position -> true);
  }

  void unpack(Ratings ratings) {
    if (allowed >= 0) {
      Verdict.check(tally, allowed);
    }
    ratings.clear();
    pieces.readInto(ratings);
  }

  @Override
  public void write(Packer out) {
    out.signed(allowed);
    tally.write(out);
    pieces.write(out);
  }

  @Override
  public void merge(Unpacker in) {
    allowed = Math.max(allowed, in.signed());
    tally.merge(in);
    pieces.merge(in);
  }

  @Override
  public long memory() {
    return tally.memory() + pieces.memory();
  }
}
