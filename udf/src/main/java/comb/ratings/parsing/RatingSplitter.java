package comb.ratings.parsing;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Slices;
import comb.common.Workers;
import comb.ratings.blocks.LineCount;
import comb.ratings.blocks.LineTally;
import comb.ratings.blocks.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses chunks of ratings files on every core, and deals the ratings by user into shards. */
public final class RatingSplitter {
  /** How the files were read, for the account. */
  public final Set<String> readings = new HashSet<>();

  private final RatingLayouts layouts;

  private final int shards;
  private final Workers workers;
  private final RatingParser[] parsers;
  private final LineTally tally = new LineTally();
  private String file = "";
  private @Nullable RatingLayout layout;

  public RatingSplitter(RatingLayouts layouts, int shards, Workers workers) {
    this.layouts = layouts;

    this.shards = shards;
    this.workers = workers;
    parsers =
        IntStream.range(0, workers.count())
            .mapToObj(i -> new RatingParser())
            .toArray(RatingParser[]::new);
  }

  /**
   * Reads the whole lines at {@code position} in a file that starts with {@code head}. Gives pieces
   * whenever enough ratings have gathered.
   */
  public List<Piece> read(String name, long position, Bytes head, Bytes text) {
    if (layout == null || !name.equals(file)) {
      file = name;
      layout = layouts.of(name, head);
      Optional.ofNullable(layout.reading).ifPresent(readings::add);
    }
    RatingLayout known = layout;
    List<Bytes> slices = Slices.of(text);
    LineCount[] counts = new LineCount[slices.size()];
    workers.forEach(
        slices.size(),
        (worker, index) -> {
          Bytes slice = slices.get(index);
          long start = position + slice.from - text.from;
          try {
            counts[index] = parsers[worker].parse(name, start, slice, known);
          } catch (CombException e) {
            throw new CombException(name + ": " + CombException.cause(e));
          }
        });
    LineCount chunk = new LineCount(name, position);
    for (LineCount count : counts) {
      chunk.append(count);
    }
    tally.add(chunk);
    return isFull() ? take() : Collections.emptyList();
  }

  private boolean isFull() {
    return Arrays.stream(parsers).mapToLong(parser -> parser.ratings.memory()).sum()
        >= Piece.MOST_HELD;
  }

  /** Hands over all that was read since the last call. */
  private List<Piece> take() {
    List<Piece> pieces = new ArrayList<>();
    workers.forEach(
        parsers.length,
        (worker, index) -> {
          List<Piece> dealt = Piece.deal(parsers[index].ratings, shards);
          synchronized (pieces) {
            pieces.addAll(dealt);
          }
        });
    return pieces;
  }

  /** What is left to take, and the tally. */
  public List<Piece> finish() {
    List<Piece> pieces = take();
    pieces.add(Piece.of(tally));
    return pieces;
  }
}
