package comb.similarity;

import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import org.jspecify.annotations.Nullable;

/** One pair of items, given user by user, with the scoring that is to be applied to it. */
public final class ScoredPair implements Mergeable {
  private final PairSums sums = new PairSums();
  private Scoring scoring = new Scoring(0, 0);

  public void add(long x, long y, Scoring wanted) {
    scoring = wanted;
    sums.add(x, y);
  }

  /** Null without co-raters. */
  public @Nullable Similarity similarity() {
    return sums.count() == 0 ? null : scoring.score(sums);
  }

  @Override
  public void write(Packer out) {
    sums.write(out);
    scoring.write(out);
  }

  @Override
  public void merge(Unpacker in) {
    long before = sums.count();
    sums.merge(in);
    // A part with no co-raters never learned the scoring.
    if (sums.count() > before) {
      scoring = Scoring.read(in);
    }
  }

  @Override
  public long memory() {
    return 192;
  }
}
