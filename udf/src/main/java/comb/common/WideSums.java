package comb.common;

import java.math.BigInteger;

/** Signed 128-bit sums, each kept in a long array as its low half and then its high half. */
public final class WideSums {
  public static final int LONGS = 2;

  private static final long LOW_WORD = 0xFFFF_FFFFL;

  private WideSums() {}

  public static void add(long[] sums, int at, long value) {
    add(sums, at, value, value >> 63);
  }

  public static void add(long[] sums, int at, long low, long high) {
    long before = sums[at];
    long after = before + low;
    long carry = ((before & low) | ((before | low) & ~after)) >>> 63;
    sums[at] = after;
    sums[at + 1] += high + carry;
  }

  public static void addProduct(long[] sums, int at, long left, long right) {
    if (left == (int) left && right == (int) right) {
      add(sums, at, left * right);
    } else {
      add(sums, at, left * right, highHalfOfProduct(left, right));
    }
  }

  public static BigInteger exact(long[] sums, int at) {
    // The low half is unsigned: taken as signed, it is 2^64 short when its top bit is set.
    BigInteger high = BigInteger.valueOf(sums[at + 1] + (sums[at] >>> 63));
    return high.shiftLeft(64).add(BigInteger.valueOf(sums[at]));
  }

  /** Exact below 2^53, and within a few units in the last place above. */
  public static double approximate(long[] sums, int at) {
    return (sums[at + 1] + (sums[at] >>> 63)) * 0x1p64 + sums[at];
  }

  /** Long multiplication by 32-bit words; Java 8 has no Math.multiplyHigh. */
  private static long highHalfOfProduct(long left, long right) {
    long lowest = (left & LOW_WORD) * (right & LOW_WORD);
    long cross = (left >> 32) * (right & LOW_WORD) + (lowest >>> 32);
    long otherCross = (left & LOW_WORD) * (right >> 32) + (cross & LOW_WORD);
    return (left >> 32) * (right >> 32) + (cross >> 32) + (otherCross >> 32);
  }
}
