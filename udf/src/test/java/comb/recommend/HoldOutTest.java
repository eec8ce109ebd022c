package comb.recommend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import comb.common.Bytes;
import comb.ratings.Pipeline;
import comb.ratings.RatingLayouts;
import comb.ratings.Ratings;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HoldOutTest {
  @Test
  void theCutDependsOnTheSeedAndNotOnValuesOrBlocks() {
    Set<String> heldOut = cut(1, 1, 1, true);
    // 30,000 ratings: five standard deviations are 350.
    assertThat(heldOut.size()).isBetween(5650, 6350);
    assertThat(cut(1, 2, 4, true).equals(heldOut)).isTrue();
    assertThat(cut(1, 3, 3, false)).hasSize(30_000 - heldOut.size()).noneMatch(heldOut::contains);
    assertThat(cut(2, 1, 1, true).stream().filter(heldOut::contains).count())
        .isBetween(1000L, 1400L);
  }

  /** Each pair is rated twice, with values from {@code valueSeed}. */
  private static Set<String> cut(long seed, int valueSeed, int tiles, boolean heldOut) {
    Random random = new Random(valueSeed);
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < 60_000; line++) {
      text.append(
          "%d\titem-number-%d\t%d\n".formatted(line % 300, line / 300 % 100, random.nextInt(5)));
    }
    Set<String> pairs = new HashSet<>();
    Pipeline pipeline =
        new Pipeline(
            text.toString().getBytes(UTF_8), new RatingLayouts(null, null), 100_000, tiles, tiles);
    for (Map<Integer, Bytes> tile : pipeline.blocks.values()) {
      for (Bytes block : tile.values()) {
        HoldOut cut = new HoldOut(block, seed);
        Ratings part = Ratings.of(new Bytes(heldOut ? cut.heldOut : cut.kept));
        for (int i = 0; i < part.size; i++) {
          assertThat(
                  pairs.add(
                      part.users.key(part.user[i]).text()
                          + "/"
                          + part.items.key(part.item[i]).text()))
              .isTrue();
        }
      }
    }
    return pairs;
  }
}
