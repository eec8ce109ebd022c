package comb.ratings.blocks;

import comb.common.Dictionary;
import comb.delimited.BadLine;
import comb.delimited.Delimiter;
import comb.delimited.Role;
import comb.ratings.RatingTime;
import comb.ratings.RatingValue;
import comb.typed.Cells;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes the {@link Cells} of a table or a typed file, and makes {@link Piece}s of them. */
public final class RatingRows {
  public final Ratings ratings = new Ratings(0, true);

  /** A folder's date is the same cell in every row, and slow to parse. */
  private @Nullable Object lastTime;

  private long parsedTime = RatingTime.NONE;

  /** Throws {@link BadLine} for a row that is no rating. */
  @SuppressWarnings("ReferenceEquality")
  public void add(Function<Role, @Nullable Object> row, boolean isEvent, boolean isStrength) {
    Object time = row.apply(Role.TIME);
    parsedTime = time == lastTime ? parsedTime : RatingTime.of(time);
    lastTime = time;
    long value =
        isEvent
            ? RatingValue.EVENT
            : RatingValue.stored(row.apply(Role.RATING), Delimiter.NONE, isStrength);
    int user = code(row.apply(Role.USER), Role.USER, ratings.users);
    ratings.add(user, code(row.apply(Role.ITEM), Role.ITEM, ratings.items), value, parsedTime);
  }

  private static int code(@Nullable Object id, Role role, Dictionary ids) {
    return id instanceof Long && (Long) id >= 0
        ? ids.code((Long) id)
        : ids.code(Cells.id(id, role));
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
