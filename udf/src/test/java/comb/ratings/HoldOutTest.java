package comb.ratings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.ratings.blocks.FinishedBlock;
import comb.ratings.blocks.HoldOut;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Shard;
import comb.ratings.parsing.RatingLayouts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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

  @Test
  void aCutByTimeComesBeforeRepeatsAreSettled() {
    String text = "user,item,rating,time\nu,a,1,10\nu,a,2,19\nu,a,5,20\nu,b,3,30\nu,b,4,25\n";
    assertThat(byTime(text))
        .containsExactly(List.of("u/a=2000000"), List.of("u/a=5000000", "u/b=3000000"));
    assertThat(byTime(text.replace("rating", "strength")))
        .containsExactly(List.of("u/a=3000000"), List.of("u/a=5000000", "u/b=7000000"));
    assertThat(byTime("user,item,time\nu,a,10\nu,b,20\n"))
        .containsExactly(List.of("u/a=1000000"), List.of("u/b=1000000"));
    assertThatThrownBy(() -> byTime(text + "v,c,1,\n"))
        .hasMessageContaining("the user 'v' and the item 'c' have none");
    assertThatThrownBy(() -> byTime(text + "v,c,1,3/4/21\n"))
        .hasMessageContaining("neither a plain number nor an ISO date");
  }

  private static List<List<String>> byTime(String text) {
    return sides(text, 1, 1, RatingTime.of(20, 0));
  }

  /** Each pair is rated twice, with values from {@code valueSeed}. */
  private static Set<String> cut(long seed, int valueSeed, int shards, boolean heldOut) {
    Random random = new Random(valueSeed);
    StringBuilder text = new StringBuilder("user\titem\trating\n");
    for (int line = 0; line < 60_000; line++) {
      text.append(
          "user-%d\titem-number-%d\t%d\n"
              .formatted(line % 300, line / 300 % 100, random.nextInt(5)));
    }
    Set<String> pairs = new HashSet<>();
    for (String rating :
        sides(text.toString(), shards, seed, RatingTime.NONE).get(heldOut ? 1 : 0)) {
      assertThat(pairs.add(rating.replaceFirst("=.*", ""))).isTrue();
    }
    return pairs;
  }

  /** What is kept and what is held out, each as {@code user/item=millionths}. */
  private static List<List<String>> sides(String text, int shards, long seed, long from) {
    List<List<String>> sides = List.of(new ArrayList<>(), new ArrayList<>());
    RatingLayouts layouts = new RatingLayouts(null, null, true, true);
    for (Shard shard :
        new Pipeline(text.getBytes(UTF_8), layouts, 100_000, 1, shards).byShard.values()) {
      Packer packed = new Packer();
      shard.write(packed);
      HoldOut cut = new HoldOut();
      cut.shard.merge(new Unpacker(new Bytes(packed.finish("")), ""));
      cut.cutBy(seed, from);
      List<FinishedBlock> blocks = cut.finish(new Ratings(0, true));
      for (int side = 0; side < 2; side++) {
        Ratings part = Ratings.of(new Bytes(blocks.get(side).block));
        for (int i = 0; i < part.size; i++) {
          sides
              .get(side)
              .add(
                  part.users.key(part.user[i]).text()
                      + "/"
                      + part.items.key(part.item[i]).text()
                      + "="
                      + RatingValue.plain(part.stored(i)));
        }
      }
    }
    return sides;
  }
}
