package comb.spark;

import static comb.spark.Spark.job;
import static comb.spark.Spark.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import comb.tests.harness.RealData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The functions over ratings give the known answers on Spark, and the bits of the jobs on Hive. */
class RatingFunctionsTest {
  private static final String LISTS = "item rank similar_item score correlation cosine co_raters";
  private static final String OFFERS = "user rank item score because_items";
  private static final Path SAMPLE = Spark.HOME.resolve("data/dated-ratings.csv");

  @BeforeAll
  static void loadTheSample() {
    sql(
        """
        CREATE TEMPORARY VIEW sample (customer INT, sku STRING, stars DECIMAL(2, 1), moment STRING)
        USING csv OPTIONS (path '%s', header true);
        CREATE TEMPORARY VIEW reviews AS
        SELECT /*+ REPARTITION(3) */ customer, sku, stars, timestamp(concat(moment, ':00Z')) AS rated_at FROM sample"""
            .formatted(SAMPLE));
  }

  @Test
  void theListsOfMovieLensAreTheKnownOnes() {
    List<List<String>> rows =
        sql("SELECT inline(similar_items(customer, sku, stars)) FROM " + movieLens());
    assertThat(rows).hasSize(17_504);
    assertThat(rows.stream().mapToDouble(row -> Double.parseDouble(row.get(3))).sum())
        .isCloseTo(14771.637373, within(1e-6));
    assertThat(sorted(tiled("own_table.hql", movieLens(), "NULL"))).isEqualTo(sorted(rows));
    // Star Wars and The Empire Strikes Back.
    List<String> pair =
        sql("""
        SELECT inline(array(pair_similarity(a.stars, b.stars)))
        FROM movielens a JOIN movielens b ON a.customer = b.customer WHERE a.sku = 50 AND b.sku = 172""")
            .get(0);
    assertThat(Double.parseDouble(pair.get(2))).isCloseTo(0.9895522078385338, within(1e-12));
    assertThat(pair.get(3)).isEqualTo("345");
  }

  @Test
  void theRecommendationsOfMovieLensAreThoseOfTheJob() throws Exception {
    List<List<String>> expected = job(OFFERS, "recommend", RealData.file("ml-100k/u.data"));
    assertThat(
            sql("SELECT inline(recommend_items(customer, sku, stars, moment)) FROM " + movieLens()))
        .isEqualTo(expected);
    assertThat(sorted(tiled("own_recommendations.hql", movieLens(), "timestamp_seconds(moment)")))
        .isEqualTo(sorted(expected));
  }

  @Test
  void optionsAndEventsAndNoTimes() throws Exception {
    assertThat(
            sql(
                "SELECT inline(similar_items(customer, sku, stars, named_struct('weight', 0.25, 'top', 4))) FROM reviews"))
        .isEqualTo(job(LISTS, "similar", SAMPLE, "--weight", 0.25, "-k", 4));
    assertThat(
            sql(
                """
        SELECT inline(recommend_items(customer, sku, NULL, NULL, named_struct('measure', 'jaccard', 'count', 20, 'fill', true)))
        FROM reviews"""))
        .isEqualTo(
            job(
                OFFERS,
                "recommend",
                SAMPLE,
                "--measure",
                "jaccard",
                "-n",
                20,
                "--fill",
                "--ignore-times",
                "--columns",
                "rating=-"));
  }

  @Test
  void aDateIsItsMidnightInUtc() {
    String offers = "SELECT inline(recommend_items(customer, sku, stars, %s)) FROM reviews";
    assertThat(sql(offers.formatted("date(rated_at)")))
        .isEqualTo(sql(offers.formatted("86400L * unix_date(date(rated_at))")))
        .isNotEqualTo(sql(offers.formatted("NULL")));
  }

  /** Past 128 groups, Spark stops hashing, and writes out and merges the states that it has. */
  @Test
  void eachOfManyGroupsGetsItsOwnRows() {
    String offers = "recommend_items(customer, sku, stars, rated_at)";
    List<List<String>> alone = sql("SELECT inline(" + offers + ") FROM reviews");
    List<List<String>> rows =
        sql(
            """
        SELECT offer.* FROM (SELECT %s AS offers FROM reviews CROSS JOIN range(130) GROUP BY id)
        LATERAL VIEW inline(offers) offer"""
                .formatted(offers));
    assertThat(rows).hasSize(130 * alone.size());
    assertThat(Set.copyOf(rows)).isNotEmpty().isEqualTo(Set.copyOf(alone));
  }

  @Test
  void idsOfEveryTypeKeepTheirDigits() {
    String lists =
        """
        SELECT item, similar_item FROM (
          SELECT inline(similar_items(1Y, sku, 4.5F, named_struct('measure', 'jaccard', 'min_co_raters', 1)))
          FROM (SELECT explode(array(%s, %s)) AS sku)) WHERE item < similar_item""";
    String longest = "1".repeat(37);
    assertThat(sql(lists.formatted(longest + "1BD", longest + "2BD")))
        .containsExactly(List.of(longest + "1", longest + "2"));
    assertThat(sql(lists.formatted("7S", "9007199254740993L")))
        .containsExactly(List.of("7", "9007199254740993"));
    assertThat(sql(lists.formatted("'Amélie'", "'千尋'"))).containsExactly(List.of("Amélie", "千尋"));
  }

  @Test
  void rowsThatIcebergHasDeletedPlayNoPart() throws Exception {
    sql(
        """
        CREATE TABLE lake.shop.reviews USING iceberg TBLPROPERTIES ('write.delete.mode' = 'merge-on-read')
        AS SELECT * FROM reviews;
        DELETE FROM lake.shop.reviews WHERE customer % 3 = 0 OR sku = '2'""");
    assertThat(sql("SELECT file_path FROM lake.shop.reviews.delete_files")).isNotEmpty();
    Path left =
        Files.write(
            Spark.WORK.resolve("left.csv"),
            Files.readAllLines(SAMPLE).stream()
                .filter(line -> !isDeleted(line.split(",")))
                .toList());
    List<List<String>> expected = job(OFFERS, "recommend", left);
    assertThat(
            sql(
                "SELECT inline(recommend_items(customer, sku, stars, rated_at)) FROM lake.shop.reviews"))
        .isEqualTo(expected);
    assertThat(sorted(tiled("own_recommendations.hql", "lake.shop.reviews", "rated_at")))
        .isEqualTo(sorted(expected));
  }

  @Test
  void theManualsQueriesWork() {
    sql(
        "CREATE OR REPLACE TABLE lake.shop.orders USING iceberg AS SELECT customer, sku, rated_at AS ordered_at FROM reviews");
    List<MatchResult> blocks =
        Pattern.compile("(?s)```sql\n(.*?)```")
            .matcher(Spark.read("docs/spark.md"))
            .results()
            .toList();
    assertThat(blocks).hasSize(2);
    assertThat(sql(blocks.get(0).group(1))).hasSize(3);
    sql(blocks.get(1).group(1));
    assertThat(sql("SELECT * FROM lake.shop.offers")).hasSizeGreaterThan(100);
  }

  @Test
  void aBadRowIsNamed() {
    assertThatThrownBy(() -> sql("SELECT recommend_items('ann', 'tea', 5, '3/4/21')"))
        .hasStackTraceContaining(
            "the time '3/4/21' is neither a plain number nor an ISO date in the row of user 'ann'");
  }

  private static boolean isDeleted(String[] fields) {
    return fields[0].matches("\\d+")
        && (Integer.parseInt(fields[0]) % 3 == 0 || fields[1].equals("2"));
  }

  private static String movieLens() {
    sql(
        """
        CREATE OR REPLACE TEMPORARY VIEW movielens (customer INT, sku INT, stars INT, moment BIGINT)
        USING csv OPTIONS (path '%s', sep '\\t')"""
            .formatted(RealData.file("ml-100k/u.data")));
    return "movielens";
  }

  private static List<List<String>> tiled(String script, String table, String time) {
    return Spark.script(
        script,
        Map.of(
            "table",
            table,
            "user",
            "customer",
            "item",
            "sku",
            "rating",
            "stars",
            "time",
            time,
            "tiles",
            3));
  }

  private static List<String> sorted(List<List<String>> rows) {
    return rows.stream().map(List::toString).sorted().toList();
  }
}
