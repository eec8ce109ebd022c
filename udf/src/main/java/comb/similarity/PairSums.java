package comb.similarity;

import comb.common.Packer;
import comb.common.Unpacker;
import comb.common.WideSums;
import java.math.BigInteger;
import java.util.Arrays;

/** The exact sums over the users who rated two items, one {@code x} and the other {@code y}. */
public final class PairSums {
  static final int X = 0;
  static final int Y = WideSums.LONGS;
  static final int XX = 2 * WideSums.LONGS;
  static final int YY = 3 * WideSums.LONGS;
  static final int XY = 4 * WideSums.LONGS;

  private final long[] sums = new long[5 * WideSums.LONGS];
  private long count;

  public PairSums() {}

  PairSums(long count, long x, long y, long xx, long yy, long xy) {
    this.count = count;
    WideSums.add(sums, X, x);
    WideSums.add(sums, Y, y);
    WideSums.add(sums, XX, xx);
    WideSums.add(sums, YY, yy);
    WideSums.add(sums, XY, xy);
  }

  /** Adds one user's ratings, as whole numbers of any one unit. */
  public void add(long x, long y) {
    count++;
    WideSums.add(sums, X, x);
    WideSums.add(sums, Y, y);
    WideSums.addProduct(sums, XX, x, x);
    WideSums.addProduct(sums, YY, y, y);
    WideSums.addProduct(sums, XY, x, y);
  }

  public long count() {
    return count;
  }

  void clear() {
    count = 0;
    Arrays.fill(sums, 0);
  }

  BigInteger exact(int sum) {
    return WideSums.exact(sums, sum);
  }

  double approximate(int sum) {
    return WideSums.approximate(sums, sum);
  }

  void write(Packer out) {
    out.unsigned(count);
    for (long half : sums) {
      out.signed(half);
    }
  }

  void merge(Unpacker in) {
    count += in.unsigned();
    for (int sum = 0; sum < sums.length; sum += WideSums.LONGS) {
      WideSums.add(sums, sum, in.signed(), in.signed());
    }
  }
}
