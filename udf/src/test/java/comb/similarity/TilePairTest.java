package comb.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.common.Bytes;
import comb.common.Workers;
import comb.ratings.Pipeline;
import comb.ratings.parsing.RatingLayouts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The blocked self-join, without Hive, against commons-math3. */
class TilePairTest {
  private static final double TOLERANCE = 1e-9;

  @ParameterizedTest
  @EnumSource(Reference.Scale.class)
  void agreesWithTheReferenceAndGivesTheSameBitsAtAnyTiling(Reference.Scale scale) {
    Random random = new Random(scale.name().hashCode());
    for (int round = 0; round < 8; round++) {
      Reference reference =
          new Reference(
              random, scale, round == 0 ? 1500 : 1 + random.nextInt(150), 2 + random.nextInt(120));
      String text = reference.text(random);
      double weight = random.nextInt(5) / 4.0;
      double shrink = random.nextInt(2) * 10;
      int minCoRaters = 1 + random.nextInt(3);
      Scoring scoring = new Scoring(weight, shrink);
      Map<String, List<Neighbour>> all =
          lists(text, new Criteria(scoring, 1000, -2, minCoRaters), 1, 1);
      for (String item : reference.ratings.keySet()) {
        Map<String, Reference.Pair> expected = reference.pairs(item, minCoRaters);
        List<Neighbour> list = all.getOrDefault(item, List.of());
        assertThat(list)
            .extracting(each -> each.item)
            .containsExactlyInAnyOrderElementsOf(expected.keySet());
        list.forEach(each -> check(each.similarity, expected.get(each.item), weight, shrink));
        assertThat(list)
            .isSortedAccordingTo(
                Comparator.comparing((Neighbour each) -> -each.similarity.score)
                    .thenComparing(each -> -each.similarity.coRaters)
                    .thenComparing(each -> each.item));
      }

      int top = 1 + random.nextInt(5);
      double minScore = random.nextInt(3) * 0.25;
      Map<String, List<Neighbour>> best =
          lists(
              text,
              new Criteria(scoring, top, minScore, minCoRaters),
              1 + random.nextInt(7),
              1 + random.nextInt(4));
      all.replaceAll(
          (item, list) ->
              list.stream().filter(each -> each.similarity.score >= minScore).limit(top).toList());
      all.values().removeIf(List::isEmpty);
      assertThat(describe(best)).isEqualTo(describe(all));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"JACCARD", "OVERLAP_COSINE"})
  void theMeasuresThatCountAgreeWithSetsAtAnyTiling(Measure measure) {
    Random random = new Random(9);
    Reference reference = new Reference(random, Reference.Scale.AROUND_ZERO, 40, 400);
    String text = reference.text(random);
    Scoring scoring = new Scoring(measure, 0.5, 2);
    Map<String, List<Neighbour>> all = lists(text, new Criteria(scoring, 1000, 0, 1), 1, 1);
    reference.ratings.forEach(
        (item, raters) -> {
          Map<String, Reference.Pair> pairs = reference.pairs(item, 1);
          assertThat(all.get(item))
              .extracting(each -> each.item)
              .containsExactlyInAnyOrderElementsOf(pairs.keySet());
          for (Neighbour each : all.get(item)) {
            Set<String> either = new HashSet<>(reference.ratings.get(each.item).keySet());
            double product = (double) either.size() * raters.size();
            either.addAll(raters.keySet());
            double shared = pairs.get(each.item).coRaters();
            double whole =
                shared / (measure == Measure.JACCARD ? either.size() : Math.sqrt(product));
            assertThat(each.similarity.score)
                .isCloseTo(whole * shared / (shared + 2), within(TOLERANCE));
          }
        });
    all.replaceAll(
        (item, list) ->
            list.stream().filter(each -> each.similarity.coRaters >= 2).limit(3).toList());
    all.values().removeIf(List::isEmpty);
    assertThat(describe(lists(text, new Criteria(scoring, 3, 0, 2), 5, 3)))
        .isEqualTo(describe(all));
  }

  /** Among so many items, a user has entries both of 16 bits and of more. */
  @ParameterizedTest
  @EnumSource(names = {"BLEND", "JACCARD"})
  void aWideCatalogueLosesNoCoRating(Measure measure) {
    Random random = new Random(10);
    int groups = 12_000;
    double[][][] stars = new double[groups][6][3];
    StringBuilder text = new StringBuilder();
    for (int group = 0; group < groups; group++) {
      for (int item = 0; item < 6; item++) {
        for (int user = 0; user < 3; user++) {
          stars[group][item][user] = 1 + random.nextInt(5);
          text.append(
              "%d-%d,%d-%d,%s\n".formatted(group, user, group, item, stars[group][item][user]));
        }
      }
    }
    Map<String, List<Neighbour>> lists =
        lists(text.toString(), new Criteria(new Scoring(measure, 0.5, 0), 9, -1, 1), 1, 3);
    assertThat(lists).hasSize(6 * groups);
    lists.forEach(
        (id, list) -> {
          assertThat(list)
              .extracting(each -> each.similarity.coRaters)
              .containsExactly(3L, 3L, 3L, 3L, 3L);
          if (measure == Measure.BLEND) {
            double[][] group = stars[Integer.parseInt(id.split("-")[0])];
            Neighbour best = list.get(0);
            double[] x = group[Integer.parseInt(id.split("-")[1])];
            double[] y = group[Integer.parseInt(best.item.split("-")[1])];
            check(best.similarity, Reference.pair(x, y), 0.5, 0);
          }
        });
  }

  @Test
  void anItemWithTwoMillionRatersOverflowsNothing() {
    Random random = new Random(7);
    double[] x = random.ints(2_000_000, 9, 11).asDoubleStream().map(level -> level / 2).toArray();
    double[] y = Arrays.stream(x).map(value -> random.nextInt(9) == 0 ? 0.5 : value).toArray();
    StringBuilder text = new StringBuilder();
    for (int user = 0; user < x.length; user++) {
      text.append(user)
          .append("\ta\t")
          .append(x[user])
          .append('\n')
          .append(user)
          .append("\tb\t")
          .append(y[user])
          .append('\n');
    }
    List<Neighbour> list =
        lists(text.toString(), new Criteria(new Scoring(0.5, 0), 1, -1, 1), 1, 2).get("a");
    check(list.get(0).similarity, Reference.pair(x, y), 0.5, 0);
  }

  @Test
  void aUserWithFiftyThousandRatingsOverflowsNothing() {
    StringBuilder text = new StringBuilder();
    for (int item = 0; item < 50_000; item++) {
      text.append("heavy\t").append(item).append('\t').append(1 + item % 5).append('\n');
      text.append("light").append(item / 2).append('\t').append(item).append("\t2.5\n");
    }
    Map<String, List<Neighbour>> lists =
        lists(text.toString(), new Criteria(new Scoring(0.5, 0), 5, -1, 2), 1, 1);
    assertThat(lists).hasSize(50_000);
    assertThat(lists.get("49999")).extracting(each -> each.item).containsExactly("49998");
    check(
        lists.get("49999").get(0).similarity,
        Reference.pair(new double[] {5, 2.5}, new double[] {4, 2.5}),
        0.5,
        0);
  }

  @Test
  void scoresDoNotDependOnTheUnitAndPerfectOnesAreExact() {
    Random random = new Random(8);
    Scoring scoring = new Scoring(0.5, 0);
    for (int round = 0; round < 3000; round++) {
      PairSums small = new PairSums();
      PairSums large = new PairSums();
      PairSums line = new PairSums();
      long unit = random.nextLong(1, 10_000_000_000L);
      for (int user = 0; user < 2 + round % 50; user++) {
        long x = user + random.nextInt(9) * (user / 2);
        long y = random.nextInt(-5, 11);
        small.add(x, y);
        large.add(x * unit, y * unit);
        line.add(3 * x * unit, -7 * x);
      }
      assertThat(describe(scoring.score(large))).isEqualTo(describe(scoring.score(small)));
      assertThat(scoring.score(line).score).isEqualTo(-1);
    }
  }

  @Test
  void tinyDifferencesBetweenHugeRatingsStillCorrelate() {
    String text =
        "1,a,99999999.000001\n2,a,99999999.000002\n3,a,99999999.000004\n1,b,1\n2,b,2\n3,b,4\n";
    List<Neighbour> list = lists(text, new Criteria(new Scoring(1, 0), 1, 1, 1), 1, 1).get("a");
    assertThat(list.get(0).similarity.correlation).isEqualTo(1);
  }

  @Test
  void tilesFollowTheHeap() {
    assertThat(Tiling.tiles(Tiling.ratingsCost(10_000_000, 30_000_000), 2L << 30)).isEqualTo(1);
    int large = Tiling.tiles(Tiling.ratingsCost(1_000_000_000, 3_000_000_000L), 2L << 30);
    assertThat(2 * 1_000_000_000L / large).isBetween(20_000_000L, 35_000_000L);
    // Long lists need tiles too, but only if there are enough co-ratings to fill them.
    assertThat(Tiling.tiles(Tiling.listsCost(10_000, 1L << 40, 99_999, 1), 2L << 30))
        .isGreaterThan(10);
    assertThat(Tiling.tiles(Tiling.listsCost(10_000, 1_000_000, 99_999, 1), 2L << 30)).isOne();
  }

  private static void check(
      Similarity actual, Reference.Pair expected, double weight, double shrink) {
    assertThat(actual.coRaters).isEqualTo(expected.coRaters());
    assertThat(actual.correlation)
        .isBetween(-1.0, 1.0)
        .isCloseTo(expected.correlation(), within(TOLERANCE));
    assertThat(actual.cosine).isBetween(-1.0, 1.0).isCloseTo(expected.cosine(), within(TOLERANCE));
    assertThat(actual.score).isCloseTo(expected.score(weight, shrink), within(TOLERANCE));
  }

  /** Joins and aggregates as the script does. */
  private static Map<String, List<Neighbour>> lists(
      String text, Criteria criteria, int tiles, int shards) {
    Map<Integer, Map<Integer, Bytes>> blocks =
        new Pipeline(
                text.getBytes(UTF_8),
                new RatingLayouts(null, null, false, false),
                1 << 24,
                tiles,
                shards)
            .blocks;
    Map<String, NeighbourList> merged = new TreeMap<>();
    for (int first : blocks.keySet()) {
      for (int second : blocks.keySet()) {
        TilePair pair = new TilePair(new Workers(3));
        blocks
            .get(first)
            .forEach(
                (shard, block) -> {
                  if (first <= second && blocks.get(second).containsKey(shard)) {
                    pair.add(block, blocks.get(second).get(shard), criteria);
                  }
                });
        pair.neighbours()
            .forEach(
                (item, list) ->
                    merged
                        .computeIfAbsent(item, key -> new NeighbourList())
                        .add(new Bytes(list.pack())));
      }
    }
    Map<String, List<Neighbour>> lists = new TreeMap<>();
    merged.forEach((item, list) -> lists.put(item, list.bestFirst()));
    return lists;
  }

  private static List<String> describe(Map<String, List<Neighbour>> lists) {
    List<String> rows = new ArrayList<>();
    lists.forEach(
        (item, list) ->
            list.forEach(
                each -> rows.add(item + " " + each.item + " " + describe(each.similarity))));
    return rows;
  }

  private static String describe(Similarity similarity) {
    return List.of(similarity.score, similarity.correlation, similarity.cosine, similarity.coRaters)
        .toString();
  }
}
