package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.Home;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.RealData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** recommend_items and its tiled twin on a table of one's own, against the job. */
class OwnRecommendationsTest {
  private static final Path RATINGS = Comb.sample("dated-ratings.csv");
  private static final String OFFERS =
      "SELECT inline(recommend_items(customer, sku, %s)) FROM reviews";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"hive.map.aggr=true", "hive.map.aggr=false"})
  void theAggregateGivesTheBitsOfTheJob(String setting) throws IOException {
    assertThat(query(RATINGS, "SET " + setting + ";" + OFFERS.formatted("stars, rated_at")).rows())
        .isEqualTo(job(RATINGS));
  }

  @Test
  void itHasTheOptionsAndTheDefaultsOfTheJob() throws IOException {
    assertThat(
            query(
                    RATINGS,
                    OFFERS.formatted(
                        "stars, NULL, named_struct('measure', 'blend', 'count', 25, 'fill', true)"))
                .rows())
        .isEqualTo(job(RATINGS, "--ignore-times", "--measure", "blend", "-n", 25, "--fill"));
    assertThat(
            query(
                    RATINGS,
                    OFFERS.formatted(
                        "NULL, rated_at, named_struct('measure', 'jaccard', 'top', 4)"))
                .rows())
        .isEqualTo(job(RATINGS, "--columns", "rating=-", "--measure", "jaccard", "-k", 4));
  }

  @Test
  void bothGiveTheBitsOfTheJobWithMoreItemsThanAreModelled() throws IOException {
    Path ratings = RealData.file("ml-latest-small/ratings.csv");
    List<List<String>> expected = job(ratings);
    assertThat(query(ratings, OFFERS.formatted("stars, rated_at")).rows()).isEqualTo(expected);
    assertThat(query(ratings, tiled()).rows())
        .hasSameSizeAs(expected)
        .matches(rows -> Set.copyOf(rows).containsAll(expected));
  }

  @Test
  void theTiledQueryTakesAnotherMeasureInOnePlace() throws IOException {
    String edited =
        tiled()
            .replace(
                "'measure', 'learned'", "'measure', 'jaccard', 'shrink', 50, 'min_co_raters', 1");
    assertThat(query(RATINGS, edited).rows())
        .containsExactlyInAnyOrderElementsOf(job(RATINGS, "--measure", "jaccard"));
  }

  @Test
  void eachBlockIsServedByTheListsInItsOwnRow() {
    String query =
        """
        CREATE TEMPORARY TABLE two_shops AS SELECT stack(6,
          1, 'ann', 'tea', 1, 'ann', 'jam', 1, 'bo', 'tea', 2, 'cy', 'egg', 2, 'cy', 'ham', 2, 'di', 'egg') AS (shop, who, what);
        WITH
          pieces AS (
            SELECT 1 AS shop, piece FROM (SELECT deal_ratings(who, what, NULL) FROM two_shops WHERE shop = 1) one
            UNION ALL SELECT 2, piece FROM (SELECT deal_ratings(who, what, NULL) FROM two_shops WHERE shop = 2) two),
          blocks AS (SELECT shop, pack_ratings(piece) AS block FROM pieces GROUP BY shop),
          scored AS (
            SELECT shop, block, pack_items(block) AS catalogue,
              tile_neighbours(block, block, named_struct('measure', 'jaccard', 'min_co_raters', 1)) AS lists
            FROM blocks GROUP BY shop, block),
          models AS (
            SELECT block, catalogue, pack_lists(item, list) AS lists
            FROM scored LATERAL VIEW explode(lists) per_item AS item, list GROUP BY block, catalogue)
        SELECT recommend_block(block, catalogue, lists) FROM models""";
    assertThat(Comb.run("sql", "-e", query).rows())
        .containsExactlyInAnyOrder(
            List.of("bo", "1", "jam", "1.0", "tea"), List.of("di", "1", "ham", "1.0", "egg"));
  }

  @Test
  void noRowsGiveNoRecommendations() throws IOException {
    assertThat(query(RATINGS, OFFERS.formatted("stars, rated_at") + " WHERE stars > 9").rows())
        .isEmpty();
    assertThat(query(RATINGS, OFFERS.formatted("stars, rated_at") + " WHERE stars IS NULL").rows())
        .isEmpty();
  }

  @Test
  void aResultThatCannotFitIsRefused() {
    String query =
        """
        SELECT size(recommend_items(n, n, NULL, NULL, named_struct('count', 99999, 'fill', true)))
        FROM (SELECT posexplode(split(space(19999), ' ')) AS (n, blank)) spaces""";
    Comb.run("sql", "-e", query)
        .assertFails("more than one task can hold", "hql/own_recommendations.hql");
  }

  private static String tiled() throws IOException {
    return Files.readString(Home.script("own_recommendations.hql"));
  }

  private Outcome query(Path ratings, String statements) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(ratings));
    // In place of the header, a row that is no rating.
    lines.set(0, "1,,,");
    Files.write(folder.resolve("rows"), lines);
    String table =
        """
        CREATE TEMPORARY EXTERNAL TABLE reviews (customer INT, sku INT, stars DOUBLE, rated_at STRING)
        ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' LOCATION '%s';
        """;
    return Comb.run(
        "sql",
        "-e",
        table.formatted(folder) + statements,
        Stream.of(
                "table=reviews",
                "user=customer",
                "item=sku",
                "rating=stars",
                "time=rated_at",
                "tiles=3")
            .map(each -> "--hivevar=" + each)
            .toList());
  }

  /** The rows of recommend, with the columns of the functions. */
  private static List<List<String>> job(Object... arguments) {
    List<List<String>> rows = Comb.run("recommend", List.of(arguments)).rows();
    assertThat(rows).isNotEmpty();
    return rows.stream().map(row -> Stream.of(0, 1, 5, 3, 6).map(row::get).toList()).toList();
  }
}
