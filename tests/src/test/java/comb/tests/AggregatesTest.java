package comb.tests;

import static org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode.COMPLETE;
import static org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode.FINAL;
import static org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode.PARTIAL1;
import static org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode.PARTIAL2;
import static org.assertj.core.api.Assertions.assertThat;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Workers;
import comb.hive.Functions;
import comb.hive.Job;
import comb.hive.ratings.HoldOutRatings;
import comb.hive.ratings.PackCatalogue;
import comb.hive.ratings.PackItems;
import comb.hive.ratings.PackRatings;
import comb.hive.ratings.PackTimedRatings;
import comb.hive.recommend.CheckUsers;
import comb.hive.recommend.LikedFrom;
import comb.hive.recommend.PackLists;
import comb.hive.recommend.RecommendItems;
import comb.hive.recommend.SavedList;
import comb.hive.similarity.ExplainPair;
import comb.hive.similarity.MergeLists;
import comb.hive.similarity.MergeNeighbours;
import comb.hive.similarity.PairSimilarity;
import comb.hive.similarity.SimilarItems;
import comb.hive.similarity.TileNeighbours;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Writables;
import comb.ratings.Item;
import comb.ratings.ItemCounts;
import comb.ratings.PackedItems;
import comb.ratings.RatingTime;
import comb.ratings.blocks.ItemPacker;
import comb.ratings.blocks.RatingRows;
import comb.ratings.blocks.Ratings;
import comb.ratings.blocks.Shard;
import comb.recommend.ItemLists;
import comb.recommend.Recommendations;
import comb.script.SimilarityOptions;
import comb.similarity.Criteria;
import comb.similarity.NeighbourList;
import comb.similarity.TilePair;
import comb.typed.Cells;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.plan.AggregationDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every aggregate in each of Hive's four modes, and after the Kryo trip that takes it to a task.
 */
@SuppressWarnings("deprecation")
class AggregatesTest {
  private static final Criteria JACCARD =
      SimilarityOptions.criteria("test", Map.of("measure", "jaccard", "min_co_raters", "1"), false);
  private static final String JAM_TO_TEA =
      "\"rank\":1,\"similar_item\":\"tea\",\"score\":0.5,\"correlation\":null,\"cosine\":null,\"co_raters\":1";
  private static final String OPTIONS = "struct<measure:string,min_co_raters:int>";
  private static final List<Object> COUNTING = List.of("jaccard", 1);

  /** {@code expected} is the result as JSON, once {@code shown} has made it readable. */
  record Case(
      Class<? extends AggregateFunction<?>> function,
      List<String> types,
      List<List<Object>> rows,
      UnaryOperator<Object> shown,
      String expected) {
    Case(
        Class<? extends AggregateFunction<?>> function,
        List<String> types,
        List<List<Object>> rows,
        String expected) {
      this(function, types, rows, null, expected);
    }

    @Override
    public String toString() {
      return function.getSimpleName();
    }
  }

  static Stream<Case> cases() {
    return Stream.of(overRatings(), overPackedRatings(), overItems()).flatMap(List::stream);
  }

  private static List<Case> overRatings() {
    return List.of(
        new Case(
            PairSimilarity.class,
            List.of("int", "int"),
            List.of(List.of(3, 4), List.of(4, 3)),
            "{\"score\":"
                + (0.5 * -1 + 0.5 * 0.96)
                + ",\"correlation\":-1.0,\"cosine\":0.96,\"co_raters\":2}"),
        new Case(
            SimilarItems.class,
            List.of("string", "string", "int", OPTIONS),
            List.of(
                List.of("ann", "tea", 1, COUNTING),
                List.of("bo", "tea", 1, COUNTING),
                List.of("ann", "jam", 1, COUNTING),
                List.of("ann", "jam", 2, COUNTING)),
            "[{\"item\":\"jam\","
                + JAM_TO_TEA
                + "},{\"item\":\"tea\","
                + JAM_TO_TEA.replace("tea", "jam")
                + "}]"),
        new Case(
            RecommendItems.class,
            List.of("string", "string", "int", "void", "struct<measure:string,count:int>"),
            Stream.of("ann tea", "ann jam", "bo tea")
                .map(
                    pair ->
                        Arrays.<Object>asList(
                            pair.split(" ")[0], pair.split(" ")[1], 1, null, COUNTING))
                .toList(),
            "[{\"user\":\"bo\",\"rank\":1,\"item\":\"jam\",\"score\":1.0,\"because_items\":[\"tea\"]}]"));
  }

  private static List<Case> overPackedRatings() {
    byte[] ann = block("ann", "tea", "jam");
    byte[] bo = block("bo", "tea");
    ItemPacker pair = new ItemPacker();
    Stream.of(ann, bo).map(Bytes::new).forEach(pair::add);
    pair.choose("jam\ntea", false);
    return List.of(
        new Case(
            PackRatings.class,
            List.of("binary"),
            List.of(
                List.of(piece("ann", "tea", "jam")),
                List.of(piece("ann", "tea")),
                List.of(piece("bo", "tea"))),
            packed -> Ratings.of(bytes(packed)).size,
            "3"),
        new Case(
            PackTimedRatings.class,
            List.of("binary", "int"),
            List.of(List.of(piece(9, "ann", "tea"), 0), List.of(piece(7, "ann", "tea"), 0)),
            packed -> Ratings.of(bytes(packed)).times()[0] >> RatingTime.FRACTION_BITS,
            "9"),
        new Case(
            TileNeighbours.class,
            List.of("binary", "binary", OPTIONS),
            List.of(List.of(ann, ann, COUNTING), List.of(bo, bo, COUNTING)),
            lists -> best(((Map<?, ?>) lists).get(new Text("jam"))),
            "tea 0.5"),
        new Case(
            MergeNeighbours.class,
            List.of("binary"),
            List.of(List.of(listOfJam(ann, bo)), List.of(listOfJam(block("cy", "jam", "egg")))),
            "[{"
                + JAM_TO_TEA.replace("tea", "egg").replace("0.5", "1.0")
                + "},{"
                + JAM_TO_TEA.replace("rank\":1", "rank\":2")
                + "}]"),
        new Case(
            PackItems.class,
            List.of("binary"),
            List.of(List.of(bo), List.of(block("cy", "tea"))),
            packed -> new PackedItems(bytes(packed)).iterator().next().counts.raters,
            "2"),
        new Case(
            ExplainPair.class,
            List.of("binary", "binary", OPTIONS),
            List.of(List.of(ann, pair.pack(), COUNTING), List.of(bo, pair.pack(), COUNTING)),
            """
            [{"item":"jam","title":"jam","similar_item":"tea","similar_title":"tea","is_offered":true,\
            "score":0.5,"correlation":null,"cosine":null,"co_raters":1,"rank":1,"lowest":0.5,\
            "grid":[{"rating":5.0,"similar_rating":5.0,"users":1}]}]"""),
        new Case(
            CheckUsers.class,
            List.of("binary", "string", "boolean"),
            List.of(List.of(ann, "bo\ncy\nann", true), List.of(bo, "bo\ncy\nann", true)),
            "\"cy\""));
  }

  private static List<Case> overItems() {
    byte[] ann = block("ann", "tea", "jam");
    byte[] bo = block("bo", "tea");
    byte[] cy = block("cy", "jam", "egg");
    PackedItems items = ItemPacker.of(List.of(new Bytes(cy)));
    return List.of(
        new Case(
            PackLists.class,
            List.of("string", "binary"),
            List.of(List.of("tea", listOfJam(ann, bo)), List.of("jam", listOfJam(ann, bo))),
            lists -> {
              List<Integer> offered = new ArrayList<>();
              new Recommendations(
                      new Bytes(cy), new ItemLists(items, bytes(lists)), 5, false, new Workers(1))
                  .forEach(user -> true, (user, list) -> offered.add(list.get(0).item));
              return List.of("egg", "jam", "tea").get(offered.get(0));
            },
            "tea"),
        new Case(
            MergeLists.class,
            List.of("binary"),
            List.of(List.of(listOfJam(ann, bo)), List.of(listOfJam(cy))),
            AggregatesTest::best,
            "egg 1.0"),
        new Case(
            SavedList.class,
            List.of("string", "double", "int"),
            List.of(List.of("tea", 0.25, 2), List.of("egg", 0.5, 1)),
            AggregatesTest::best,
            "egg 0.5"),
        new Case(
            PackCatalogue.class,
            List.of("string", "string", "int", "binary", "boolean", "string", "string"),
            List.of(
                List.of("tea", "", 2, trend(2, 60, 40), false, "x", "TEA!"),
                List.of("tea", "Tea!", 3, trend(3, 9, 7), true, "x", "TEA!")),
            packed -> {
              Item tea = new PackedItems(bytes(packed)).iterator().next();
              return List.of(
                  tea.title,
                  tea.counts.raters,
                  tea.counts.votes,
                  tea.counts.recent,
                  tea.isOffered,
                  tea.position);
            },
            "[Tea!, 5, 69, 47, true, 0]"),
        new Case(
            HoldOutRatings.class,
            List.of("binary", "int", "int", "string"),
            List.of(
                List.of(piece(9, "ann", "tea", "jam"), 0, 1, "10"),
                List.of(piece(10, "ann", "tea"), 0, 1, "10")),
            cut -> ((List<?>) cut).stream().map(side -> Ratings.of(bytes(side)).size).toList(),
            "[2, 1]"),
        new Case(LikedFrom.class, List.of("binary"), List.of(List.of(ann), List.of(bo)), "4.0"));
  }

  @Test
  void everyAggregateHasACase() {
    assertThat(
            Stream.concat(Functions.PUBLIC.stream(), Job.FOR_SCRIPTS.stream())
                .filter(AggregateFunction.class::isAssignableFrom))
        .containsExactlyInAnyOrderElementsOf(cases().<Class<?>>map(Case::function).toList());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void allModesAgree(Case given) throws Exception {
    ObjectInspector[] arguments =
        given.types.stream().map(Writables::inspector).toArray(ObjectInspector[]::new);
    ObjectInspector[] partial = {Writables.inspector("binary")};
    GenericUDAFEvaluator function =
        given.function.getConstructor().newInstance().getEvaluator(new TypeInfo[0]);
    ObjectInspector type = function.init(COMPLETE, arguments);
    assertThat(show(given, run(function, given.rows, true), type)).isEqualTo(given.expected);

    // Each trip starts from an evaluator that has been used, and one part has no rows.
    List<List<?>> parts = new ArrayList<>();
    function = sent(function, PARTIAL1, arguments);
    for (List<Object> row : given.rows) {
      parts.add(List.of(run(function, List.of(row), false)));
    }
    parts.add(List.of(run(function, List.of(), false)));
    function = sent(function, PARTIAL2, partial);
    Object merged = run(function, parts.subList(1, parts.size()), false);
    function = sent(function, FINAL, partial);
    assertThat(show(given, run(function, List.of(List.of(merged), parts.get(0)), true), type))
        .isEqualTo(given.expected);

    function = sent(function, COMPLETE, arguments);
    assertThat(show(given, run(function, given.rows, true), type)).isEqualTo(given.expected);
  }

  private static GenericUDAFEvaluator sent(
      GenericUDAFEvaluator function, Mode mode, ObjectInspector[] arguments) throws Exception {
    ByteArrayOutputStream plan = new ByteArrayOutputStream();
    SerializationUtilities.serializePlan(
        new AggregationDesc("f", function, new ArrayList<>(), false, mode), plan);
    GenericUDAFEvaluator copy =
        SerializationUtilities.deserializePlan(
                new ByteArrayInputStream(plan.toByteArray()), AggregationDesc.class)
            .getGenericUDAFEvaluator();
    assertThat(copy).isNotSameAs(function);
    copy.init(mode, arguments);
    return copy;
  }

  /** The buffer has served another group first. */
  private static Object run(
      GenericUDAFEvaluator function, List<? extends List<?>> rows, boolean isLast)
      throws Exception {
    AggregationBuffer buffer = function.getNewAggregationBuffer();
    for (int round = 0; round < 2; round++) {
      function.reset(buffer);
      for (List<?> row : rows) {
        function.aggregate(buffer, ((List<?>) Writables.of(row)).toArray());
      }
    }
    return isLast ? function.terminate(buffer) : function.terminatePartial(buffer);
  }

  private static String show(Case given, Object result, ObjectInspector type) {
    return given.shown == null
        ? SerDeUtils.getJSONString(result, type)
        : given.shown.apply(result).toString();
  }

  private static byte[] piece(String user, String... items) {
    return piece(0, user, items);
  }

  private static byte[] piece(int time, String user, String... items) {
    RatingRows rows = new RatingRows(false);
    for (String item : items) {
      List<Object> cells = List.of(Cells.of(user), Cells.of(item), 5L, (long) time);
      rows.add(role -> cells.get(role.ordinal()));
    }
    return rows.take(1).get(0).bytes;
  }

  private static byte[] block(String user, String... items) {
    Shard shard = new Shard();
    shard.add(new Bytes(piece(user, items)), 0);
    return shard.finish(new Ratings(0, true)).block;
  }

  private static byte[] trend(int raters, int votes, int recent) {
    return new ItemCounts(raters, votes, recent, List.of())
        .write(new Packer())
        .finish(ItemCounts.KIND);
  }

  private static byte[] listOfJam(byte[]... blocks) {
    TilePair tile = new TilePair(new Workers(1));
    Stream.of(blocks).map(Bytes::new).forEach(block -> tile.add(block, block, JACCARD));
    return tile.neighbours().get("jam").pack();
  }

  private static String best(Object packed) {
    NeighbourList list = new NeighbourList();
    list.add(bytes(packed));
    return list.bestFirst().get(0).item + " " + list.bestFirst().get(0).similarity.score;
  }

  private static Bytes bytes(Object binary) {
    return new Bytes(((BytesWritable) binary).copyBytes());
  }
}
