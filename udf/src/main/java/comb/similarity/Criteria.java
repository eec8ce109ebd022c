package comb.similarity;

import comb.common.CombException;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How pairs are scored, which of them are kept, and what is recommended from those. */
public final class Criteria {
  final Scoring scoring;
  final int top;
  final double minScore;
  public final int minCoRaters;

  /** The most items for one user; 0 where only the lists are wanted. */
  public final int offers;

  /** Whether the bestsellers make up that number. */
  public final boolean fills;

  public Criteria(Scoring scoring, int top, double minScore, int minCoRaters) {
    this(scoring, top, minScore, minCoRaters, 0, false);
  }

  public Criteria(
      Scoring scoring, int top, double minScore, int minCoRaters, int offers, boolean fills) {
    if (top < 1 || minCoRaters < 1) {
      throw new CombException(
          "top and min_co_raters must be at least 1, got " + top + " and " + minCoRaters);
    }
    this.scoring = scoring;
    this.top = top;
    this.minScore = minScore;
    this.minCoRaters = minCoRaters;
    this.offers = offers;
    this.fills = fills;
  }

  public boolean onlyCounts() {
    return scoring.measure.overlap != null;
  }

  public boolean learns() {
    return scoring.measure == Measure.LEARNED;
  }

  /** How many of its scored pairs an item keeps. */
  public int pairsKept() {
    return learns() ? NeighbourList.SHARERS : top;
  }

  /** These, for a group that has had {@code earlier} ones, which must not differ. */
  Criteria after(@Nullable Criteria earlier) {
    if (earlier != null && earlier != this && !Arrays.equals(earlier.pack(), pack())) {
      throw new CombException("the options differ from row to row; give a constant");
    }
    return this;
  }

  private byte[] pack() {
    Packer out = new Packer();
    write(out);
    return out.finish("criteria");
  }

  static Criteria read(Unpacker in) {
    return new Criteria(
        Scoring.read(in), in.count(), in.real(), in.count(), in.count(), in.count() == 1);
  }

  void write(Packer out) {
    scoring.write(out);
    out.unsigned(top).real(minScore).unsigned(minCoRaters).unsigned(offers).unsigned(fills ? 1 : 0);
  }
}
