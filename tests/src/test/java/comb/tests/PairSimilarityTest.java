package comb.tests;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaDoubleObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableBinaryObjectInspector;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.hive.similarity.PairSimilarity;
import comb.similarity.Reference;
import comb.tests.harness.Comb;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.io.Output;
import org.junit.jupiter.api.Test;

/** The row-level UDAF, driven through each of Hive's modes. */
class PairSimilarityTest {
  private static final double[] X = {5, 3.5, 1, 4, 0.1};
  private static final double[] Y = {4.5, 3, 2.5, 4, -2};

  @Test
  void completeModeSkipsNulls() throws HiveException {
    List<Object[]> rows = rows(0, X.length);
    rows.add(new Object[] {null, 1.0, 0.25, 3.0});
    check(aggregate(Mode.COMPLETE, rows));
  }

  @Test
  void partsMergeInTwoStagesWithEmptyPartsAmongThem() throws HiveException {
    Object[] first = {aggregate(Mode.PARTIAL1, rows(0, 2))};
    Object[] second = {aggregate(Mode.PARTIAL1, rows(2, X.length))};
    Object[] empty = {aggregate(Mode.PARTIAL1, rows(0, 0))};
    Object[] merged = {aggregate(Mode.PARTIAL2, List.of(first, empty))};
    check(aggregate(Mode.FINAL, List.of(merged, second, empty, new Object[] {null})));
    assertThat(aggregate(Mode.FINAL, List.<Object[]>of(empty))).isNull();
  }

  @Test
  void everyNumericTypeCountsAsItPrints() {
    String query =
        """
        SELECT
          pair_similarity(CAST(x AS FLOAT), y).cosine,
          pair_similarity(CAST(x AS DOUBLE), CAST(y AS TINYINT)).cosine,
          pair_similarity(CAST(x AS DECIMAL(9, 1)), CAST(y AS BIGINT)).cosine
        FROM (SELECT stack(2, '1234.1', 1, '-1234.1', 1) AS (x, y)) ratings""";
    assertThat(Comb.run("sql", "-e", query).rows()).containsExactly(List.of("0.0", "0.0", "0.0"));
  }

  private static void check(Object result) {
    Reference.Pair pair = Reference.pair(X, Y);
    assertThat(
            ((List<?>) result)
                .stream().mapToDouble(field -> Double.parseDouble(field.toString())).toArray())
        .containsExactly(
            new double[] {pair.score(0.25, 3), pair.correlation(), pair.cosine(), X.length},
            within(1e-12));
  }

  private static List<Object[]> rows(int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(i -> new Object[] {X[i], Y[i], 0.25, 3.0})
        .collect(Collectors.toList());
  }

  /** On an evaluator that was used before Hive serialized it, and a buffer that was reset. */
  private static Object aggregate(Mode mode, List<Object[]> rows) throws HiveException {
    ObjectInspector[] numbers =
        Collections.nCopies(4, javaDoubleObjectInspector).toArray(ObjectInspector[]::new);
    GenericUDAFEvaluator used = new PairSimilarity().getEvaluator(new TypeInfo[0]);
    used.init(Mode.COMPLETE, numbers);
    var buffer = used.getNewAggregationBuffer();
    used.aggregate(buffer, new Object[] {9.0, 9.0, 1.0, 0.0});

    GenericUDAFEvaluator evaluator = throughKryo(used);
    boolean takesRows = mode == Mode.COMPLETE || mode == Mode.PARTIAL1;
    evaluator.init(
        mode, takesRows ? numbers : new ObjectInspector[] {writableBinaryObjectInspector});
    evaluator.reset(buffer);
    for (Object[] row : rows) {
      evaluator.aggregate(buffer, row);
    }
    return evaluator.evaluate(buffer);
  }

  private static GenericUDAFEvaluator throughKryo(GenericUDAFEvaluator evaluator) {
    Kryo kryo = SerializationUtilities.borrowKryo();
    Output out = new Output(4096);
    kryo.writeClassAndObject(out, evaluator);
    return (GenericUDAFEvaluator) kryo.readClassAndObject(new Input(out.toBytes()));
  }
}
