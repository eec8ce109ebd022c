package comb.similarity;

import java.math.BigInteger;

/** The coarsest scale that holds all the ratings: half stars become the levels 1 to 10. */
final class Levels {
  final long lowest;
  final long highest;
  private final double perUnit;

  Levels(long[] values) {
    long step = 0;
    long least = values.length == 0 ? 0 : values[0];
    long most = least;
    double inverse = 0;
    for (long value : values) {
      // A multiplication stands in for the slower test value % step != 0.
      if (Math.round(value * inverse) * step != value) {
        step = BigInteger.valueOf(step).gcd(BigInteger.valueOf(value)).longValue();
        inverse = 1.0 / step;
      }
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
    perUnit = inverse;
    lowest = of(least);
    highest = of(most);
  }

  /** Exact, since a rating has at most 47 bits. */
  long of(long value) {
    return Math.round(value * perUnit);
  }
}
