package comb.ratings.blocks;

import comb.common.Bytes;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.common.Workers;
import comb.ratings.RatingTime;
import java.util.Arrays;
import java.util.stream.Stream;

/** Collects the {@link Piece}s of one shard of the users. */
public final class Shard implements Mergeable {
  public final LineTally tally = new LineTally();
  final Timeline timeline = new Timeline();

  /** Whether the finished block is to have the stamps of {@link Recency}. */
  public boolean usesTimes;

  /** Once it is finished, the rows that count as the oldest for want of a time. */
  public long untimed;

  /** For the stamps. */
  public Workers workers = new Workers(1);

  private final Blocks pieces = new Blocks();

  /** The bad lines that may pass; negative until a tally has come. */
  private long allowed = -1;

  public void add(Bytes piece, long allowedBadLines) {
    allowed = Piece.sort(piece, pieces, tally, timeline) ? allowedBadLines : allowed;
  }

  /** Works in {@code ratings}, which must keep times, and may serve shard after shard. */
  public FinishedBlock finish(Ratings ratings) {
    unpack(ratings);
    return new FinishedBlock(
        ratings,
        position -> true,
        usesTimes ? Recency.before(RatingTime.UNREADABLE, timeline, workers) : null,
        false);
  }

  /** As {@link #finish}, but the block has the times themselves. */
  public FinishedBlock finishWithTimes() {
    Ratings ratings = new Ratings(0, true);
    usesTimes = true;
    unpack(ratings);
    return new FinishedBlock(ratings, position -> true, null, true);
  }

  void unpack(Ratings ratings) {
    if (allowed >= 0) {
      Verdict.check(tally, allowed);
    }
    ratings.clear();
    pieces.readInto(ratings);
    if (usesTimes) {
      // Input that has no times at all lacks none.
      untimed =
          Arrays.stream(ratings.times(), 0, ratings.size)
              .filter(
                  time ->
                      time == RatingTime.UNREADABLE
                          || (time == RatingTime.NONE && !timeline.isEmpty()))
              .count();
    }
  }

  @Override
  public void write(Packer out) {
    out.signed(allowed).unsigned(usesTimes ? 1 : 0);
    Stream.of(tally, timeline, pieces).forEach(part -> part.write(out));
  }

  @Override
  public void merge(Unpacker in) {
    allowed = Math.max(allowed, in.signed());
    usesTimes |= in.count() == 1;
    Stream.of(tally, timeline, pieces).forEach(part -> part.merge(in));
  }

  @Override
  public long memory() {
    return tally.memory() + timeline.memory() + pieces.memory();
  }
}
