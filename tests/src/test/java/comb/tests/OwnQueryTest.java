package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.launcher.Home;
import comb.similarity.Reference;
import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.RealData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** similar_items and the tiled query on a table of one's own, against the job and commons-math3. */
class OwnQueryTest {
  private static final Path RATINGS = Comb.sample("ratings.csv");
  private static final String TABLE =
      """
      CREATE TEMPORARY EXTERNAL TABLE files STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('path' = '%s');
      CREATE TEMPORARY TABLE reviews STORED AS ORC AS
      SELECT int(`user`) AS customer, item AS sku, rating AS stars FROM files
      UNION ALL SELECT stack(3, int(NULL), '1', 1D, 1, string(NULL), 1D, 1, '1', double(NULL));
      """;

  @ParameterizedTest
  @ValueSource(strings = {"hive.map.aggr=true", "hive.map.aggr=false", "hive.cbo.enable=false"})
  void theAggregateGivesTheBitsOfTheJob(String setting) {
    String lists =
        "SET " + setting + "; SELECT inline(similar_items(customer, sku, %s)) FROM reviews";
    assertThat(query(RATINGS, lists.formatted("stars"))).isEqualTo(job(RATINGS));
    assertThat(
            query(
                RATINGS,
                lists.formatted(
                    "stars, named_struct('weight', 0.25, 'shrink', 3, 'min_score', -1)")))
        .isEqualTo(job(RATINGS, "--weight", 0.25, "--shrink", 3, "-l", -1));
    for (String events : List.of("NULL", "double(NULL)")) {
      assertThat(
              query(
                  RATINGS,
                  lists.formatted(events + ", named_struct('top', 4, 'measure', 'jaccard')")
                      + " WHERE stars > 0"))
          .isEqualTo(job(RATINGS, "-k", 4, "--measure", "jaccard"));
    }
  }

  @Test
  void eachGroupGetsItsOwnLists(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    List<Reference> shops =
        Stream.generate(() -> new Reference(random, Reference.Scale.HALF_STARS, 30, 8))
            .limit(3)
            .toList();
    for (int shop = 0; shop < shops.size(); shop++) {
      Files.writeString(
          folder.resolve("" + shop),
          shops.get(shop).text(random).replaceAll("(?m)^(?=.)", shop + "\t"));
    }
    String query =
        """
        CREATE TEMPORARY EXTERNAL TABLE sales (shop INT, person STRING, item STRING, stars DECIMAL(9, 1))
        ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' LOCATION '%s';
        SELECT shop, pair.item, similar_item, score FROM (
          SELECT shop, similar_items(person, item, stars, named_struct('min_score', -1, 'min_co_raters', 1)) AS lists
          FROM sales GROUP BY shop) shops LATERAL VIEW inline(lists) pair""";

    List<List<String>> rows = Comb.run("sql", "-e", query.formatted(folder)).rows();

    assertThat(rows)
        .hasSize(
            shops.stream()
                .mapToInt(
                    shop ->
                        shop.ratings.keySet().stream()
                            .mapToInt(item -> shop.pairs(item, 1).size())
                            .sum())
                .sum());
    for (List<String> row : rows) {
      Reference.Pair pair =
          shops.get(Integer.parseInt(row.get(0))).pairs(row.get(1), 1).get(row.get(2));
      assertThat(Double.parseDouble(row.get(3))).isCloseTo(pair.score(0.5, 0), within(1e-9));
    }
  }

  @Test
  void noRowsGiveNoListsAndOptionsMustNotVary() {
    assertThat(
            query(
                RATINGS, "SELECT similar_items(customer, sku, stars) FROM reviews WHERE stars > 9"))
        .containsExactly(List.of(""));
    Comb.run(
            "sql",
            "-e",
            TABLE.formatted(RATINGS)
                + "SELECT similar_items(customer, sku, stars, named_struct('top', customer)) FROM reviews")
        .assertFails("the options differ from row to row");
  }

  @Test
  void theTiledQueryGivesTheBitsOfTheJob() throws IOException {
    assertThat(Comb.run("sql", "-e", tiled(RATINGS), columns(3)).rows())
        .containsExactlyInAnyOrderElementsOf(job(RATINGS));
  }

  @Test
  void theListsOfAMillionRatings() {
    List<List<String>> rows =
        query(
            RealData.file("ml-1m/ratings.dat"),
            "SELECT inline(similar_items(customer, sku, stars)) FROM reviews");
    assertThat(rows).hasSize(48_837);
    assertThat(rows.stream().mapToDouble(row -> Double.parseDouble(row.get(3))).sum())
        .isCloseTo(43145.655998, within(1e-6));
  }

  @Test
  @Tag("slow")
  void aGroupThatIsTooLargeIsSentToTheTiledQueryWhichWorks(@TempDir Path folder) throws Exception {
    // 80,000 users, who each rate all 100 items of one of 400 sets alike.
    String table =
        """
        CREATE VIEW numbers AS SELECT n FROM (SELECT posexplode(split(space(399), ' ')) AS (n, blank)) spaces;
        CREATE TABLE reviews STORED AS ORC AS
        SELECT a.n * 400 + b.n AS customer, b.n * 100 + c.n AS sku, a.n % 5 + 1 AS stars
        FROM numbers a, numbers b, numbers c WHERE a.n < 200 AND c.n < 100;
        """;
    CombProcess comb = new CombProcess(folder);
    comb.environment.put("COMB_HEAP", "512m");
    List<String> sql = List.of("sql", "--warehouse", "shop");

    comb.run(sql, "-e", table + "SELECT size(similar_items(customer, sku, stars)) FROM reviews")
        .assertFails("more than one task can hold", "hql/own_table.hql");

    assertThat(comb.run(sql, "-f", Home.script("own_table.hql"), columns(8)).rows())
        .hasSize(40_000 * 15)
        .allMatch(row -> row.get(3).equals("1.0") && row.get(6).equals("200"));
  }

  private static String tiled(Path ratings) throws IOException {
    return TABLE.formatted(ratings) + Files.readString(Home.script("own_table.hql"));
  }

  private static List<String> columns(int tiles) {
    return Stream.of("table=reviews", "user=customer", "item=sku", "rating=stars", "tiles=" + tiles)
        .map(each -> "--hivevar=" + each)
        .toList();
  }

  private static List<List<String>> query(Path ratings, String statements) {
    return Comb.run("sql", "-e", TABLE.formatted(ratings) + statements).rows();
  }

  /** The rows of similar, with the columns of the functions. */
  private static List<List<String>> job(Object... arguments) {
    List<List<String>> rows = Comb.run("similar", List.of(arguments)).rows();
    assertThat(rows).isNotEmpty();
    return rows.stream().map(row -> Stream.of(7, 6, 8, 2, 3, 4, 5).map(row::get).toList()).toList();
  }
}
