package comb.ratings.blocks;

import comb.common.Bytes;
import comb.delimited.BadLine;
import java.util.List;

/** Turns the rows of a table into {@link Piece}s. */
public final class RatingRows {
  private final Ratings ratings = new Ratings(0, true);

  /** {@code value} is in millionths. */
  public void add(Bytes user, Bytes item, long value, long time) {
    if (user.length() == 0 || item.length() == 0) {
      throw new BadLine("the " + (user.length() == 0 ? "user" : "item") + " is NULL or empty");
    }
    ratings.add(ratings.users.code(user), ratings.items.code(item), value, time);
  }

  public int size() {
    return ratings.size;
  }

  public long memory() {
    return ratings.memory();
  }

  /** Hands over all that was added since the last call. */
  public List<Piece> take(int shards) {
    return Piece.deal(ratings, shards);
  }
}
