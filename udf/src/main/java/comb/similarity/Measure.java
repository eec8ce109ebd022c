package comb.similarity;

import comb.common.CombException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a score is made from. */
public enum Measure {
  /** The correlation and the cosine of the co-raters' ratings. */
  BLEND(null),
  /** Co-raters over the users who rated either item. */
  JACCARD((shared, raters, others) -> shared / (raters + others - shared)),
  /** Co-raters over the root of the product of the two items' raters. */
  OVERLAP_COSINE((shared, raters, others) -> Scoring.overRoot(shared, raters * others)),
  /** See {@link LinearModel}. The pairs outside it start from {@link #OVERLAP_COSINE}. */
  LEARNED(OVERLAP_COSINE.overlap);

  /** A score from counts alone. It must not exceed their cosine, by which pairs are skipped. */
  interface Overlap {
    double of(double coRaters, double raters, double otherRaters);
  }

  /** Null for the one measure that needs the ratings themselves. */
  @SuppressWarnings("ImmutableEnumChecker")
  final @Nullable Overlap overlap;

  Measure(@Nullable Overlap overlap) {
    this.overlap = overlap;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Measure named(String name) {
    for (Measure measure : values()) {
      if (measure.label().equals(name)) {
        return measure;
      }
    }
    throw new CombException(
        "the measure must be blend, jaccard, overlap-cosine or learned, got "
            + CombException.quote(name));
  }
}
