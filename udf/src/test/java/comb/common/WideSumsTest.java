package comb.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WideSumsTest {
  @Test
  void agreesWithBigIntegerAtEverySizeAndSign() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      long[] sums = new long[WideSums.LONGS];
      BigInteger expected = BigInteger.ZERO;
      for (int term = 0; term < 20; term++) {
        long left = random.nextLong() >> (4 + random.nextInt(60));
        long right = random.nextLong() >> (4 + random.nextInt(60));
        WideSums.addProduct(sums, 0, left, right);
        WideSums.add(sums, 0, left);
        expected = expected.add(BigInteger.valueOf(left).multiply(BigInteger.valueOf(right + 1)));
      }
      assertThat(WideSums.exact(sums, 0)).isEqualTo(expected);
      assertThat(WideSums.approximate(sums, 0))
          .isCloseTo(expected.doubleValue(), within(4 * Math.ulp(expected.doubleValue())));
    }
  }
}
