package comb.ratings;

import comb.common.Bytes;
import comb.common.Slices;
import comb.common.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Parses chunks of ratings files on every core, and deals the ratings into small blocks: by item
 * into tiles, and by user into shards.
 */
public final class RatingSplitter {
  private final RatingLayouts layouts;
  private final int tiles;
  private final int shards;
  private final Workers workers;
  private final RatingParser[] parsers;
  private final LineTally tally = new LineTally();
  private String file = "";
  private @Nullable RatingLayout layout;

  public RatingSplitter(RatingLayouts layouts, int tiles, int shards, Workers workers) {
    this.layouts = layouts;
    this.tiles = tiles;
    this.shards = shards;
    this.workers = workers;
    parsers =
        IntStream.range(0, workers.count())
            .mapToObj(i -> new RatingParser())
            .toArray(RatingParser[]::new);
  }

  /** Reads the whole lines at {@code position} in a file that starts with {@code head}. */
  public void read(String name, long position, Bytes head, Bytes text) {
    if (layout == null || !name.equals(file)) {
      file = name;
      layout = layouts.of(name, head);
    }
    RatingLayout known = layout;
    List<Bytes> slices = Slices.of(text);
    LineTally.Stretch[] stretches = new LineTally.Stretch[slices.size()];
    workers.forEach(
        slices.size(),
        (worker, index) -> {
          Bytes slice = slices.get(index);
          long start = position + slice.from - text.from;
          stretches[index] = parsers[worker].parse(name, start, slice, known);
        });
    LineTally.Stretch chunk = new LineTally.Stretch(name, position);
    for (LineTally.Stretch stretch : stretches) {
      chunk.append(stretch);
    }
    tally.add(chunk);
  }

  public boolean isFull() {
    return IntStream.range(0, parsers.length).map(i -> parsers[i].ratings.size).sum()
        >= Piece.MOST_HELD;
  }

  /** Hands over all that was read since the last call. */
  public List<Piece> take() {
    List<Piece> pieces = new ArrayList<>();
    workers.forEach(
        parsers.length,
        (worker, index) -> {
          List<Piece> dealt = Piece.deal(parsers[index].ratings, tiles, shards);
          synchronized (pieces) {
            pieces.addAll(dealt);
          }
        });
    return pieces;
  }

  public LineTally tally() {
    return tally;
  }
}
