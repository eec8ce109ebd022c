package comb.ratings.parsing;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Slices;
import comb.common.Workers;
import comb.delimited.Quotes;
import comb.ratings.blocks.LineCount;
import comb.ratings.blocks.Piece;
import comb.ratings.blocks.RatingRows;
import comb.typed.Batch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses chunks of ratings files on every core, and deals the ratings by user into shards. */
public final class RatingSplitter {
  private static final int STEPS = 16;

  /** How the files were read, for the account. */
  public final Set<String> readings = new HashSet<>();

  private final RatingLayouts layouts;

  private final int shards;
  private final Workers workers;
  private final RatingParser[] parsers;
  private final List<LineCount> tally = new ArrayList<>();
  private @Nullable RatingLayout layout;

  public RatingSplitter(RatingLayouts layouts, int shards, Workers workers) {
    this.layouts = layouts;

    this.shards = shards;
    this.workers = workers;
    parsers = new RatingParser[workers.count()];
    Arrays.setAll(parsers, worker -> new RatingParser(layouts.needsTimes));
  }

  /**
   * Reads the whole lines at {@code position} in a file that starts with {@code head}. Gives pieces
   * whenever enough ratings have gathered.
   */
  public List<Piece> read(String name, long position, Bytes head, Bytes text) {
    RatingLayout known =
        layout != null && layout.head.file.equals(name) ? layout : layouts.of(name, head);
    layout = known;
    if (!known.head.rows().isEmpty()) {
      readings.add(known.reading);
    }
    List<Bytes> slices = known.head.delimiter.isCsv() ? Quotes.slices(text) : Slices.of(text);
    long start = position - text.from;
    LineCount chunk = new LineCount(name, position);
    known.describeIn(chunk);
    return parse(
        chunk,
        slices.size(),
        (parser, at) -> parser.parse(start + slices.get(at).from, slices.get(at), known));
  }

  /** The same for rows of a typed file. */
  public List<Piece> read(Batch batch) {
    readings.add(batch.schema.reading);
    int size = batch.size();
    return parse(
        new LineCount(batch.schema.source, batch.above),
        STEPS,
        (parser, at) -> parser.parse(batch, at * size / STEPS, (at + 1) * size / STEPS));
  }

  private List<Piece> parse(
      LineCount chunk, int steps, BiFunction<RatingParser, Integer, LineCount> step) {
    LineCount[] counts = new LineCount[steps];
    try {
      workers.forEach(steps, (worker, index) -> counts[index] = step.apply(parsers[worker], index));
    } catch (CombException e) {
      throw new CombException(chunk.file + ": " + CombException.cause(e));
    }
    Arrays.stream(counts).forEach(chunk::append);
    tally.add(chunk);
    long held = Arrays.stream(parsers).mapToLong(parser -> parser.rows.memory()).sum();
    return held >= Piece.MOST_HELD ? take(rows -> rows.take(shards)) : Collections.emptyList();
  }

  /** Hands over all that was read since the last call. */
  private List<Piece> take(Function<RatingRows, List<Piece>> taker) {
    List<Piece> pieces = Collections.synchronizedList(new ArrayList<>());
    workers.forEach(parsers.length, (worker, at) -> pieces.addAll(taker.apply(parsers[at].rows)));
    return pieces;
  }

  /** What is left to take, and the tally. */
  public List<Piece> finish() {
    List<Piece> pieces = take(rows -> rows.finish(shards));
    pieces.add(Piece.of(tally));
    return pieces;
  }
}
