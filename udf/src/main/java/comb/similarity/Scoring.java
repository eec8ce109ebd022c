package comb.similarity;

import static comb.similarity.PairSums.X;
import static comb.similarity.PairSums.XX;
import static comb.similarity.PairSums.XY;
import static comb.similarity.PairSums.Y;
import static comb.similarity.PairSums.YY;

import comb.common.CombException;
import comb.common.Packer;
import comb.common.Unpacker;
import java.math.BigInteger;
import java.util.Objects;

/**
 * The one definition of a score: a {@link Measure}, shrunk towards zero for pairs with few
 * co-raters.
 *
 * <p>The correlation and the cosine are each the root of a ratio of exact integers, and the ratio
 * is rounded once. So they stay within [-1, 1], equal measures are equal to the last bit, and the
 * unit of the sums is moot.
 */
public final class Scoring {
  /** Doubles hold every whole number below this. */
  private static final double EXACT_LIMIT = 0x1p53;

  /** A spread this small beside the terms that it is the difference of has lost too many digits. */
  private static final double LEAST_RELIABLE_SPREAD = 1e-5;

  private static final double ROUNDING_MARGIN = 1e-8;

  final Measure measure;
  private final double weight;
  private final double shrink;

  public Scoring(double weight, double shrink) {
    this(Measure.BLEND, weight, shrink);
  }

  public Scoring(Measure measure, double weight, double shrink) {
    if (!(weight >= 0 && weight <= 1 && shrink >= 0 && Double.isFinite(shrink))) {
      throw new CombException(
          "weight must be from 0 to 1 and shrink at least 0, got " + weight + " and " + shrink);
    }
    this.measure = measure;
    this.weight = weight;
    this.shrink = shrink;
  }

  public static Scoring read(Unpacker in) {
    return new Scoring(Measure.valueOf(in.string()), in.real(), in.real());
  }

  public void write(Packer out) {
    out.string(measure.name()).real(weight).real(shrink);
  }

  /** The score by a measure that only counts. */
  public double overlap(long coRaters, long raters, long otherRaters) {
    double shared = (double) coRaters;
    double whole =
        Objects.requireNonNull(measure.overlap).of(shared, (double) raters, (double) otherRaters);
    return coRaters == 0 ? 0 : shrunk(whole, shared);
  }

  /** The blend. */
  public Similarity score(PairSums sums) {
    double correlation = correlation(sums);
    double cosine = cosine(sums);
    return new Similarity(
        blend(correlation, cosine, (double) sums.count()), correlation, cosine, sums.count());
  }

  /**
   * False if about these sums are sure to score below {@code floor}. It is cheap, and spares most
   * pairs the exact arithmetic.
   */
  boolean mayReach(
      double floor, double count, double x, double y, double xx, double yy, double xy) {
    double spreadX = count * xx - x * x;
    double spreadY = count * yy - y * y;
    double covariance = count * xy - x * y;
    boolean reliable =
        spreadX > LEAST_RELIABLE_SPREAD * count * xx
            && spreadY > LEAST_RELIABLE_SPREAD * count * yy;
    // Even a cosine of 1 leaves this much to the correlation, and squares need no root.
    double needed = floor - (1 - weight) - ROUNDING_MARGIN;
    double found = weight * Math.max(0, covariance);
    if (reliable && needed > 0 && found * found < needed * needed * spreadX * spreadY) {
      return false;
    }
    double correlation = reliable ? covariance / Math.sqrt(spreadX * spreadY) : 1;
    double cosine = xy == 0 ? 0 : xy / Math.sqrt(xx * yy);
    return blend(correlation, cosine, count) + ROUNDING_MARGIN >= floor;
  }

  /** As {@link #mayReach}, for {@link #overlap}. None of its measures exceeds the cosine. */
  static boolean overlapMayReach(double floor, double coRaters, double raters, double otherRaters) {
    return floor <= 0
        || coRaters * coRaters * (1 + ROUNDING_MARGIN) >= floor * floor * raters * otherRaters;
  }

  private double blend(double correlation, double cosine, double count) {
    // Adding zero turns -0.0, which would print and sort differently, into 0.0.
    return shrunk(weight * correlation + (1 - weight) * cosine, count) + 0.0;
  }

  private double shrunk(double whole, double count) {
    return whole * (count / (count + shrink));
  }

  private static double correlation(PairSums sums) {
    double count = (double) sums.count();
    double x = sums.approximate(X);
    double y = sums.approximate(Y);
    double scaledXx = count * sums.approximate(XX);
    double scaledYy = count * sums.approximate(YY);
    double spreads = (scaledXx - x * x) * (scaledYy - y * y);
    if (Math.max(spreads, 2 * Math.max(scaledXx, scaledYy)) < EXACT_LIMIT) {
      return overRoot(count * sums.approximate(XY) - x * y, spreads);
    }
    return overRoot(
        centred(sums, XY, X, Y), centred(sums, XX, X, X).multiply(centred(sums, YY, Y, Y)));
  }

  private static BigInteger centred(PairSums sums, int product, int left, int right) {
    return BigInteger.valueOf(sums.count())
        .multiply(sums.exact(product))
        .subtract(sums.exact(left).multiply(sums.exact(right)));
  }

  private static double cosine(PairSums sums) {
    double squares = sums.approximate(XX) * sums.approximate(YY);
    return squares < EXACT_LIMIT
        ? overRoot(sums.approximate(XY), squares)
        : overRoot(sums.exact(XY), sums.exact(XX).multiply(sums.exact(YY)));
  }

  /**
   * {@code top / sqrt(bottom)}, for whole numbers with {@code top * top <= bottom}; 0 for 0 / 0.
   */
  static double overRoot(double top, double bottom) {
    return top == 0 ? 0 : Math.copySign(Math.sqrt(top * top / bottom), top);
  }

  /** Gives the same bits as the other, at any size. */
  private static double overRoot(BigInteger top, BigInteger bottom) {
    if (top.signum() == 0) {
      return 0;
    }
    BigInteger square = top.multiply(top);
    // Some 60 bits of the quotient, the lowest set if any were cut off, round as all of it would.
    int shift = 60 + bottom.bitLength() - square.bitLength();
    BigInteger[] quotient = square.shiftLeft(shift).divideAndRemainder(bottom);
    double ratio = Math.scalb((double) (quotient[0].longValue() | quotient[1].signum()), -shift);
    return top.signum() * Math.sqrt(ratio);
  }
}
