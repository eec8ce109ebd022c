package comb.ratings;

/** A block with one rating for each user and item, and no times. */
public final class FinishedBlock {
  public final byte[] block;
  public final int size;

  /** The ratings that were dropped because a user had rated an item again. */
  public final long repeats;

  FinishedBlock(Blocks pieces, Ratings ratings) {
    ratings.clear();
    pieces.readInto(ratings);
    int[] kept = Repeats.survivors(ratings);
    block = new BlockWriter(ratings).write(kept, 0, kept.length, false);
    size = kept.length;
    repeats = (long) ratings.size - kept.length;
  }
}
