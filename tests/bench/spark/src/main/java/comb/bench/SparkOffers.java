package comb.bench;

import dev.ludovic.netlib.blas.BLAS;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.ml.recommendation.ALS;
import org.apache.spark.ml.recommendation.ALSModel;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Prints ten unrated items for each user of a file of {@code user::item::rating::time} lines, as
 * lines of user and item. After the file comes {@code comb JAR}, or {@code als RANK PENALTY ALPHA
 * ROUNDS}.
 */
public final class SparkOffers {
  private static final int COUNT = 10;

  private SparkOffers() {}

  public static void main(String[] arguments) {
    boolean isComb = arguments[1].equals("comb");
    SparkSession.Builder builder = SparkPeer.local();
    SparkSession spark =
        (isComb
                ? builder
                    .enableHiveSupport()
                    .config(
                        "spark.hadoop.javax.jdo.option.ConnectionURL",
                        "jdbc:derby:memory:metastore;create=true")
                : builder)
            .getOrCreate();
    spark
        .read()
        .option("sep", "::")
        .schema("person INT, item INT, stars DOUBLE, moment LONG")
        .csv(arguments[0])
        .createOrReplaceTempView("ratings");
    Dataset<String> offers = isComb ? byComb(spark, arguments[2]) : byAls(spark, arguments);
    System.out.println(String.join("\n", offers.collectAsList()));
    spark.stop();
  }

  private static Dataset<String> byComb(SparkSession spark, String jar) {
    spark.sql("ADD JAR '" + jar + "'");
    spark.sql("CREATE TEMPORARY FUNCTION recommend_items AS 'comb.hive.recommend.RecommendItems'");
    return spark
        .sql("SELECT inline(recommend_items(person, item, stars, moment)) FROM ratings")
        .selectExpr("concat_ws(' ', `user`, item)")
        .as(Encoders.STRING());
  }

  /** For implicit feedback, which ranks far better than predicted stars. It gets Comb's votes. */
  private static Dataset<String> byAls(SparkSession spark, String[] arguments) {
    Dataset<Row> votes =
        spark
            .sql(
                "SELECT person, item, pow(stars / max(stars) OVER (PARTITION BY person), 2) AS rating FROM ratings")
            .cache();
    ALSModel model =
        new ALS()
            .setImplicitPrefs(true)
            .setUserCol("person")
            .setSeed(1)
            .setNumBlocks(Runtime.getRuntime().availableProcessors())
            .setRank(Integer.parseInt(arguments[2]))
            .setRegParam(Double.parseDouble(arguments[3]))
            .setAlpha(Double.parseDouble(arguments[4]))
            .setMaxIter(Integer.parseInt(arguments[5]))
            .fit(votes);
    List<Row> items = model.itemFactors().orderBy("id").collectAsList();
    int[] ids = items.stream().mapToInt(item -> item.getInt(0)).toArray();
    float[] factors = new float[ids.length * model.rank()];
    for (int item = 0; item < ids.length; item++) {
      System.arraycopy(factors(items.get(item)), 0, factors, item * model.rank(), model.rank());
    }
    // The model's own recommendForAllUsers cannot leave out what a user has.
    votes.createOrReplaceTempView("votes");
    return model
        .userFactors()
        .join(spark.sql("SELECT person AS id, collect_list(item) FROM votes GROUP BY person"), "id")
        .flatMap(
            (FlatMapFunction<Row, String>) user -> best(user, ids, factors).iterator(),
            Encoders.STRING());
  }

  private static List<String> best(Row user, int[] ids, float[] factors) {
    float[] taste = factors(user);
    float[] scores = new float[ids.length];
    BLAS.getInstance()
        .sgemv("T", taste.length, ids.length, 1, factors, taste.length, taste, 1, 0, scores, 1);
    user.<Integer>getList(2)
        .forEach(own -> scores[Arrays.binarySearch(ids, own)] = Float.NEGATIVE_INFINITY);
    PriorityQueue<Integer> worstFirst =
        new PriorityQueue<>(Comparator.comparingDouble(item -> scores[item]));
    for (int item = 0; item < ids.length; item++) {
      if (worstFirst.size() < COUNT) {
        worstFirst.add(item);
      } else if (scores[item] > scores[worstFirst.element()]) {
        worstFirst.remove();
        worstFirst.add(item);
      }
    }
    return worstFirst.stream().map(item -> user.getInt(0) + " " + ids[item]).toList();
  }

  private static float[] factors(Row row) {
    return ArrayUtils.toPrimitive(row.<Float>getList(1).toArray(new Float[0]));
  }
}
