package comb.similarity;

import comb.common.CombException;
import comb.common.Packer;
import comb.common.Unpacker;

/** How pairs are scored, and which of them are kept. */
public final class Criteria {
  final Scoring scoring;
  final int top;
  final double minScore;
  final int minCoRaters;

  public Criteria(Scoring scoring, int top, double minScore, int minCoRaters) {
    if (top < 1 || minCoRaters < 1) {
      throw new CombException(
          "top and min_co_raters must be at least 1, got " + top + " and " + minCoRaters);
    }
    this.scoring = scoring;
    this.top = top;
    this.minScore = minScore;
    this.minCoRaters = minCoRaters;
  }

  static Criteria read(Unpacker in) {
    return new Criteria(Scoring.read(in), in.count(), in.real(), in.count());
  }

  void write(Packer out) {
    scoring.write(out);
    out.unsigned(top).real(minScore).unsigned(minCoRaters);
  }
}
