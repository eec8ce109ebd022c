package comb.ratings;

/** A block with one rating for each user and item, and no times. */
public final class FinishedBlock {
  public final byte[] block;
  public final int size;

  /** The pairs of ratings by one user, in both orders. */
  public final long coRatings;

  /** The ratings that were dropped because a user had rated an item again. */
  public final long repeats;

  FinishedBlock(Blocks pieces, Ratings ratings) {
    ratings.clear();
    pieces.readInto(ratings);
    int[] kept = Repeats.survivors(ratings);
    block = new BlockWriter(ratings).write(kept, 0, kept.length, false);
    size = kept.length;
    long pairs = 0;
    for (int start = 0, end; start < size; start = end) {
      for (end = start + 1; end < size && ratings.user[kept[end]] == ratings.user[kept[start]]; ) {
        end++;
      }
      pairs += (long) (end - start) * (end - start - 1);
    }
    coRatings = pairs;
    repeats = (long) ratings.size - kept.length;
  }
}
