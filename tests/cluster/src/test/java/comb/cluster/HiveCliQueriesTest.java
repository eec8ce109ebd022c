package comb.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.cluster.harness.Clients;
import comb.cluster.harness.Printed;
import comb.cluster.harness.ResidentClient;
import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import comb.tests.harness.RealData;
import comb.tests.harness.TypedCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The examples, similar_items and the tiled query under Hive 3, against the jobs on embedded Hive.
 */
class HiveCliQueriesTest {
  private static final String REVIEWS =
      """
      source %s;
      CREATE TEMPORARY EXTERNAL TABLE files STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('path' = '${ratings}');
      CREATE TEMPORARY TABLE reviews STORED AS ORC AS SELECT int(`user`) AS customer, item AS sku, rating AS stars FROM files;
      """
          .formatted(Clients.script("functions.hql"));

  private static ResidentClient hive;
  private static CombProcess embedded;

  @TempDir Path folder;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    hive = new ResidentClient("hive", folder.resolve("hive"));
    embedded = new CombProcess(folder.resolve("embedded"));
  }

  @AfterAll
  static void stop() throws Exception {
    hive.stop();
  }

  @ParameterizedTest
  @CsvSource({
    "grep, input=texts, grep -e heron -e owl",
    "inverted_index, input=texts, index",
    "anagrams, input=words.txt, jumble",
    "most_popular_movie, ratings=ratings.csv, popular --items",
    "movie_similarity, ratings=ratings.csv, similar --items"
  })
  void anExampleGivesTheRowsOfItsJob(String example, String input, String job) throws Exception {
    String[] variable = input.split("=", 2);
    Path movies = Comb.sample("movies.csv");
    Outcome expected =
        embedded.run(
            List.of(job.split(" ")),
            job.endsWith("--items") ? movies : List.of(),
            Comb.sample(variable[1]));
    String printed =
        run(
            Clients.script("examples/" + example + ".hql"),
            variable[0] + "=" + Comb.sample(variable[1]),
            "items=" + movies);
    String header = expected.out().substring(0, expected.out().indexOf('\n') + 1);
    assertThat(Printed.table(header + printed, expected.table())).isEqualTo(expected.table());
  }

  @Test
  void aJobReadsTimesAndDetailsFromFilesAndFromAQuery() throws Exception {
    Path script =
        Files.writeString(
            folder.resolve("years.hql"),
            """
        ADD JAR ${jar};
        CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';
        CREATE ${temporary} EXTERNAL TABLE ${run}_r STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('variable' = 'ratings');
        CREATE ${temporary} EXTERNAL TABLE ${run}_t STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('variable' = 'items');
        ${result} SELECT `time`, details['genre'] AS genre FROM ${source.ratings} r JOIN ${source.items} t ON r.item = t.item;
        """);
    Path ratings =
        Files.writeString(folder.resolve("r.csv"), "user,item,rating,time\n1,7,5,86400\n");
    Path items = Files.writeString(folder.resolve("t.csv"), "id,title,genre\n7,Up,1\n");
    String expected = "1970-01-02 00:00:00\t1\n";
    assertThat(run(script, "ratings=" + ratings, "items=" + items)).isEqualTo(expected);
    assertThat(
            run(
                script,
                "query=SELECT 1 customer, 7 sku, 5 stars, 86400 datetime",
                "items_query=SELECT 7 id, 0 title, 1 genre"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("comb.tests.harness.TypedCase#all")
  void aTypedFileIsReadRightOrRefusedByName(TypedCase anywhere) throws Exception {
    TypedCase typed = anywhere.onHive3();
    Outcome popular =
        hive.run(
            Clients.arguments(
                Clients.script("most_popular_movie.hql"),
                List.of(
                    "ratings=" + typed.file(),
                    "columns=" + typed.columns(),
                    "top=100",
                    "max_bad_lines=7")));

    if (typed.isRefused()) {
      assertThat(popular.status()).isNotZero();
      assertThat(popular.err()).contains(typed.message()).doesNotContain("damaged");
    } else {
      // The client prints the line ends in an id as they are.
      String rows = Printed.succeed(popular).replace("a\nb", "a\\nb").replace("a\rb", "a\\rb");
      typed.check(Outcome.parse(rows.replace("NULL", "")));
    }
  }

  @Test
  void timesAreInstantsInAnyZone(@TempDir Path folder) throws Exception {
    CombProcess zoned = Clients.process("hive", folder);
    zoned.environment.put("TZ", "America/Los_Angeles");
    String job =
        "SET hivevar:ratings=%s/tests/src/test/resources/misread/times/%s; SET hivevar:test_from=%s; source %s;\n";
    Path script = Clients.script("evaluate.hql");
    Path both =
        Files.writeString(
            folder.resolve("both.hql"),
            job.formatted(Comb.HOME, "zone.orc", "2026-12-22", script)
                + job.formatted(Comb.HOME, "nanos.parquet", "2026-03-20", script));
    assertThat(zoned.run(Clients.arguments(both, List.of())).err())
        .contains("held out: 356\n", "held out: 63\n");
  }

  @Test
  void theAggregateAndTheTiledQueryGiveTheBitsOfTheJob() throws Exception {
    Path ratings = Comb.sample("ratings.csv");
    String lists = "SELECT inline(similar_items(customer, sku, %s)) FROM reviews;";
    assertThat(query(ratings, lists.formatted("stars"))).isEqualTo(job(ratings));
    assertThat(
            query(ratings, lists.formatted("NULL, named_struct('top', 4, 'measure', 'jaccard')")))
        .isEqualTo(job(ratings, "-k", 4, "--measure", "jaccard"));
    assertThat(query(ratings, "source " + Clients.script("own_table.hql") + ";"))
        .containsExactlyInAnyOrderElementsOf(job(ratings));
    assertThat(query(ratings, "SELECT count(*) FROM files;")).containsExactly(List.of("1185"));
  }

  @Test
  void recommendItemsAndItsTiledQueryGiveTheBitsOfTheJob() throws Exception {
    Path ratings = Comb.sample("dated-ratings.csv");
    String statements =
        """
        source %s;
        CREATE TEMPORARY TABLE lines (line STRING);
        LOAD DATA LOCAL INPATH '%s' INTO TABLE lines;
        CREATE TEMPORARY TABLE dated AS SELECT f[0] AS customer, f[1] AS sku, double(f[2]) AS stars, f[3] AS moment
        FROM (SELECT split(line, ',') AS f FROM lines WHERE line NOT LIKE 'user%%') fields;
        SELECT inline(recommend_items(customer, sku, stars, moment)) FROM dated;
        source %s;
        """
            .formatted(
                Clients.script("functions.hql"),
                ratings,
                Clients.script("own_recommendations.hql"));
    Path script = Files.writeString(folder.resolve("offers.hql"), statements);
    List<List<String>> rows =
        Outcome.parse(
                run(
                    script,
                    "table=dated",
                    "user=customer",
                    "item=sku",
                    "rating=stars",
                    "time=moment",
                    "tiles=2"))
            .stream()
            .map(row -> row.subList(0, 4))
            .toList();
    List<List<String>> expected =
        embedded.run("recommend", ratings).rows().stream()
            .map(row -> List.of(row.get(0), row.get(1), row.get(5), row.get(3)))
            .toList();
    assertThat(rows.subList(0, expected.size())).isNotEmpty().isEqualTo(expected);
    assertThat(rows.subList(expected.size(), rows.size()))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void listsFromAQueryAreSavedInAPartitionAndServeAsTheModel() throws Exception {
    Path ratings = Comb.sample("ratings.csv");
    String save = "source " + Clients.script("movie_similarity.hql") + ";\n";
    Path script =
        Files.writeString(
            folder.resolve("night.hql"),
            REVIEWS
                + "CREATE TEMPORARY TABLE stock AS SELECT DISTINCT sku, concat('Film ', sku) AS name FROM reviews;\n"
                + "SET hivevar:ratings=;\nSET hivevar:save=nights;\nSET hivevar:partition=dt=1;\nSET hivevar:top=1;\n"
                + save
                + "SET hivevar:top=;\n"
                + save
                + "SET hivevar:save=;\nSET hivevar:partition=;\nSET hivevar:lists=nights;\n"
                + "source "
                + Clients.script("recommend.hql")
                + ";\nDROP TABLE nights;\n");
    String printed =
        run(
            script,
            "ratings=" + ratings,
            "query=WITH counts AS (SELECT * FROM reviews) SELECT customer AS `user`, sku, stars FROM counts",
            "items_table=stock",
            "items_where=sku IS NOT NULL",
            "measure=learned");
    assertThat(Outcome.parse(printed))
        .extracting(row -> List.of(row.get(0), row.get(3), row.get(5)))
        .isEqualTo(
            embedded.run("recommend", ratings).rows().stream()
                .map(row -> List.of(row.get(0), row.get(3), row.get(5)))
                .toList());
  }

  @Test
  void savedListsKeepTheirBestsellersAndOffersAreJudged() throws Exception {
    Path ratings = Comb.sample("dated-ratings.csv");
    String jobs =
        """
        SET hivevar:save=dated; SET hivevar:partition=dt=1; source %s;
        SET hivevar:save=picks; SET hivevar:partition=; SET hivevar:lists=dated; SET hivevar:show=true; source %s;
        SET hivevar:save=; SET hivevar:offers=picks; source %s;
        DROP TABLE dated; DROP TABLE picks;
        """
            .formatted(
                Clients.script("movie_similarity.hql"),
                Clients.script("recommend.hql"),
                Clients.script("evaluate.hql"));
    List<List<String>> rows =
        Outcome.parse(
            run(
                Files.writeString(folder.resolve("dated.hql"), jobs),
                "ratings=" + ratings,
                "measure=learned"));
    List<List<String>> judged = rows.subList(rows.size() - 4, rows.size());
    assertThat(rows.subList(0, rows.size() - 4))
        .extracting(row -> row.get(3))
        .isEqualTo(embedded.run("recommend", ratings).column("score"));
    assertThat(judged.subList(0, 3)).isEqualTo(embedded.run("evaluate", ratings).rows());
    // These offers were made from all the ratings, so they hold none that is held out.
    assertThat(judged.get(3)).startsWith("picks", "0.0");
  }

  @Test
  void theListsOfAMillionRatings() throws Exception {
    List<List<String>> rows =
        query(
            RealData.file("ml-1m/ratings.dat"),
            "SELECT inline(similar_items(customer, sku, stars)) FROM reviews;");
    assertThat(rows).hasSize(48_837);
    assertThat(rows.stream().mapToDouble(row -> Double.parseDouble(row.get(3))).sum())
        .isCloseTo(43145.655998, within(1e-6));
  }

  private List<List<String>> query(Path ratings, String statements) throws Exception {
    Path script = Files.writeString(folder.resolve("query.hql"), REVIEWS + statements);
    return Outcome.parse(
        run(
                script,
                "ratings=" + ratings,
                "table=reviews",
                "user=customer",
                "item=sku",
                "rating=stars",
                "tiles=3")
            .replace("NULL", ""));
  }

  private static String run(Path script, String... variables) throws Exception {
    Outcome outcome = hive.run(Clients.arguments(script, List.of(variables)));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.out();
  }

  private static List<List<String>> job(Object... arguments) throws Exception {
    return Printed.lists(embedded.run("similar", List.of(arguments)));
  }
}
