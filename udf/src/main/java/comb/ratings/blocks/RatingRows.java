package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Dictionary;
import comb.delimited.BadLine;
import comb.delimited.Delimiter;
import comb.delimited.Role;
import comb.ratings.RatingTime;
import comb.ratings.RatingValue;
import comb.typed.Cells;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes the {@link Cells} of a table or a typed file, and makes {@link Piece}s of them. */
public final class RatingRows {
  /** Each spelling of a value is parsed once; ratings with many decimals would fill the heap. */
  private static final int MOST_SPELLINGS = 1 << 16;

  public final Ratings ratings = new Ratings(0, true);
  public final Dictionary spellings = new Dictionary();
  private final BitSet parsed = new BitSet();
  private long[] values = new long[0];
  private boolean areEvents;
  private boolean areStrengths;
  private Delimiter delimiter = Delimiter.NONE;

  /** A folder's date is the same cell in every row, and slow to parse. */
  private @Nullable Object lastTime;

  private long parsedTime = RatingTime.NONE;

  /** Null unless the times are counted. */
  private final @Nullable Timeline timeline;

  public RatingRows(boolean countsTimes) {
    timeline = countsTimes ? new Timeline() : null;
  }

  /** Says what the next rows are. Call it for every few thousand. */
  public void expect(boolean events, boolean strengths, Delimiter between) {
    if (strengths != areStrengths || between != delimiter || spellings.size() > MOST_SPELLINGS) {
      spellings.clear();
      parsed.clear();
    }
    areEvents = events;
    areStrengths = strengths;
    delimiter = between;
  }

  /** Throws {@link BadLine} for a row that is no rating. */
  @SuppressWarnings("ReferenceEquality")
  public void add(Function<Role, @Nullable Object> row) {
    Object time = row.apply(Role.TIME);
    parsedTime = time == lastTime ? parsedTime : RatingTime.of(time);
    lastTime = time;
    Object rating = row.apply(Role.RATING);
    Bytes text = rating instanceof Bytes ? (Bytes) rating : null;
    long value = text == null ? value(rating) : value(spellings.code(text));
    int user = code(row.apply(Role.USER), Role.USER, ratings.users);
    ratings.add(user, code(row.apply(Role.ITEM), Role.ITEM, ratings.items), value, parsedTime);
  }

  /** Of the row that was just added. */
  public boolean lacksReadableTime() {
    return parsedTime == RatingTime.UNREADABLE;
  }

  /** Of one of the {@link #spellings}. */
  public long value(int spelling) {
    if (!parsed.get(spelling)) {
      values = spelling < values.length ? values : Arrays.copyOf(values, 2 * spelling + 16);
      values[spelling] = value(spellings.key(spelling));
      parsed.set(spelling);
    }
    return values[spelling];
  }

  private long value(@Nullable Object cell) {
    return areEvents ? RatingValue.EVENT : RatingValue.stored(cell, delimiter, areStrengths);
  }

  private static int code(@Nullable Object id, Role role, Dictionary ids) {
    long number = id instanceof Long ? (Long) id : -1;
    return number >= 0 ? ids.code(number) : ids.code(Cells.id(id, role));
  }

  public int size() {
    return ratings.size;
  }

  public long memory() {
    return ratings.memory();
  }

  /** Hands over all that was added since the last call. */
  public List<Piece> take(int shards) {
    if (timeline != null) {
      timeline.add(ratings);
    }
    return Piece.deal(ratings, shards);
  }

  /** As {@link #take}, for the last time. */
  public List<Piece> finish(int shards) {
    List<Piece> pieces = take(shards);
    if (timeline != null) {
      pieces.addAll(Piece.of(timeline, shards));
    }
    return pieces;
  }
}
