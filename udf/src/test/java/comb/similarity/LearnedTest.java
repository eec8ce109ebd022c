package comb.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import comb.common.Bytes;
import comb.common.Workers;
import comb.ratings.ItemCounts;
import comb.ratings.PackedItems;
import comb.ratings.Pipeline;
import comb.ratings.blocks.ItemPacker;
import comb.ratings.blocks.Tiles;
import comb.ratings.parsing.RatingLayouts;
import comb.script.SimilarityOptions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.api.Test;

/** The measure learned, without Hive, against the manual's formula in plain doubles. */
class LearnedTest {
  private static final Reference REFERENCE =
      new Reference(new Random(3), Reference.Scale.HALF_STARS, 1500, Tiles.MODELLED + 100);
  private static final String TEXT = REFERENCE.text(new Random(4));

  /** Comb rounds each vote to one part in 32,400. */
  private static final double TOLERANCE = 2e-6;

  @Test
  void weightsFollowTheFormulaAmongTheOfferedItems() {
    List<String> ids = new ArrayList<>(REFERENCE.ratings.keySet());
    ids.sort(Comparator.comparing(id -> -REFERENCE.ratings.get(id).size()));
    List<String> head = ids.subList(0, Tiles.MODELLED);
    DecompositionSolver solver = new LUDecomposition(penalised(head)).getSolver();
    double[][] inverse = solver.getInverse().getData();
    Map<String, List<Neighbour>> lists = lists("9999", 1, 1);
    for (int from = 0; from < ids.size(); from += 41) {
      Map<String, Double> expected = shares(ids.get(from));
      for (int to = 0; from < head.size() && to < head.size(); to++) {
        if (to != from && isOffered(head.get(to))) {
          expected.put(head.get(to), -inverse[from][to] / inverse[to][to]);
        }
      }
      List<Neighbour> list = lists.get(ids.get(from));
      assertThat(list)
          .extracting(each -> each.item)
          .containsExactlyInAnyOrderElementsOf(expected.keySet());
      Map<String, Reference.Pair> pairs = REFERENCE.pairs(ids.get(from), 1);
      for (Neighbour each : list) {
        assertThat(each.similarity.score).isCloseTo(expected.get(each.item), within(TOLERANCE));
        assertThat(each.similarity.coRaters)
            .isEqualTo(pairs.containsKey(each.item) ? pairs.get(each.item).coRaters() : 0);
      }
    }
  }

  @Test
  void shortListsKeepTheLargestBySizeAndTheSameBitsAtAnyTiling() {
    Map<String, List<Neighbour>> all = lists("9999", 1, 1);
    Map<String, List<Neighbour>> cut = lists("200", 4, 3);
    assertThat(cut.keySet()).isEqualTo(all.keySet());
    all.forEach(
        (item, list) -> {
          List<Neighbour> largest =
              list.stream()
                  .sorted(Comparator.comparing(each -> -Math.abs(each.similarity.score)))
                  .limit(200)
                  .toList();
          assertThat(describe(cut.get(item)))
              .isEqualTo(describe(list.stream().filter(Set.copyOf(largest)::contains).toList()));
        });
    assertThat(cut.get("item-0")).anyMatch(each -> each.similarity.score < 0);
  }

  @Test
  void blocksWithoutTheCatalogueAreRefused() {
    Bytes block = blocks(1).get(0);
    TilePair pair = new TilePair(new Workers(1));
    pair.add(block, block, criteria("5"));
    assertThatThrownBy(pair::neighbours).hasMessageContaining("catalogue of pack_items");
  }

  private static boolean isOffered(String item) {
    return !item.endsWith("3");
  }

  private static RealMatrix penalised(List<String> head) {
    Map<String, Double> highest = new HashMap<>();
    REFERENCE
        .ratings
        .values()
        .forEach(
            raters ->
                raters.forEach(
                    (user, value) -> highest.merge(user, value.doubleValue(), Math::max)));
    Map<String, Map<Integer, Double>> votes = new HashMap<>();
    for (int i = 0; i < head.size(); i++) {
      for (Map.Entry<String, BigDecimal> each : REFERENCE.ratings.get(head.get(i)).entrySet()) {
        votes
            .computeIfAbsent(each.getKey(), key -> new HashMap<>())
            .put(i, Math.pow(each.getValue().doubleValue() / highest.get(each.getKey()), 2));
      }
    }
    RealMatrix sums = MatrixUtils.createRealIdentityMatrix(head.size()).scalarMultiply(20);
    votes
        .values()
        .forEach(
            own ->
                own.forEach(
                    (i, x) ->
                        own.forEach(
                            (j, y) -> sums.addToEntry(i, j, i.equals(j) ? 2 * x * y : x * y))));
    return sums;
  }

  /** 0.3 of a vote, shared among the best 15 by overlap-cosine. */
  private static Map<String, Double> shares(String item) {
    Map<String, Reference.Pair> pairs = REFERENCE.pairs(item, 1);
    Map<String, Double> scores = new TreeMap<>();
    pairs.forEach(
        (other, pair) -> {
          double shared = pair.coRaters();
          double product =
              (double) REFERENCE.ratings.get(item).size() * REFERENCE.ratings.get(other).size();
          scores.put(other, shared / Math.sqrt(product) * shared / (shared + 50));
        });
    List<String> best =
        scores.keySet().stream()
            .filter(LearnedTest::isOffered)
            .sorted(Comparator.comparing(id -> -scores.get(id)))
            .limit(15)
            .toList();
    double total = best.stream().mapToDouble(scores::get).sum();
    return best.stream().collect(Collectors.toMap(id -> id, id -> 0.3 * scores.get(id) / total));
  }

  private static List<Bytes> blocks(int shards) {
    return List.copyOf(
        new Pipeline(
                TEXT.getBytes(UTF_8),
                new RatingLayouts(null, null, false, false),
                1 << 24,
                1,
                shards)
            .blocks
            .get(0)
            .values());
  }

  private static Criteria criteria(String top) {
    return SimilarityOptions.criteria("test", Map.of("measure", "learned", "top", top), false);
  }

  /** Joins and aggregates as the script does. */
  private static Map<String, List<Neighbour>> lists(String top, int tiles, int shards) {
    ItemPacker items = new ItemPacker();
    items.choose(null, true);
    REFERENCE.ratings.forEach(
        (id, raters) ->
            items.add(
                new Bytes(id.getBytes(UTF_8)),
                Bytes.NONE,
                ItemCounts.untimed(raters.size()),
                isOffered(id)));
    Tiles cutter = new Tiles(tiles, new PackedItems(new Bytes(items.pack())), true);
    List<Bytes> blocks = blocks(shards);
    List<Tiles.Part> parts =
        IntStream.range(0, shards)
            .boxed()
            .flatMap(shard -> cutter.cut(shard, blocks.get(shard), new Workers(2)).stream())
            .toList();
    Map<List<Integer>, TilePair> pairs = new HashMap<>();
    for (Tiles.Part a : parts) {
      parts.stream()
          .filter(b -> a.shard == b.shard && a.tile <= b.tile)
          .forEach(
              b ->
                  pairs
                      .computeIfAbsent(List.of(a.tile, b.tile), key -> new TilePair(new Workers(2)))
                      .add(new Bytes(a.bytes), new Bytes(b.bytes), criteria(top)));
    }
    Map<String, NeighbourList> merged = new TreeMap<>();
    pairs
        .values()
        .forEach(
            pair ->
                pair.neighbours()
                    .forEach(
                        (item, list) ->
                            merged
                                .computeIfAbsent(item, key -> new NeighbourList())
                                .add(new Bytes(list.pack()))));
    Map<String, List<Neighbour>> lists = new TreeMap<>();
    merged.forEach((item, list) -> lists.put(item, list.bestFirst()));
    return lists;
  }

  private static List<String> describe(List<Neighbour> list) {
    return list.stream().map(each -> each.item + " " + each.similarity.score).toList();
  }
}
