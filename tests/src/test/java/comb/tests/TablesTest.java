package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.CombProcess.Running;
import comb.tests.harness.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables as inputs and as results, in a warehouse that a server keeps. */
class TablesTest {
  private static final Path RATINGS = Comb.sample("ratings.csv");
  private static final List<String> ORC =
      List.of(
          "--table", "shop.stars", "--columns", "user=customer,item=sku,rating=stars,time=when");

  private static final String TABLES =
      """
      CREATE DATABASE shop;
      CREATE TABLE csv (u STRING, i STRING, r STRING, t STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
      LOAD DATA LOCAL INPATH '%s' INTO TABLE csv;
      CREATE TABLE shop.stars (customer INT, sku VARCHAR(9), stars DECIMAL(3, 1), `when` TIMESTAMP)
        PARTITIONED BY (part INT) STORED AS ORC;
      INSERT INTO shop.stars PARTITION (part)
        SELECT u, i, r, from_unixtime(CAST(t AS BIGINT)), CAST(u AS INT) %% 2 FROM csv WHERE u <> 'userId';
      CREATE TABLE plain STORED AS PARQUET AS SELECT customer AS user_id, sku AS movie_id, FLOAT(stars) AS rating FROM shop.stars;
      CREATE VIEW events AS SELECT user_id, movie_id FROM plain WHERE user_id < 40
        UNION ALL SELECT customer, sku FROM shop.stars WHERE customer >= 40;
      CREATE VIEW names AS SELECT stack(3, 7, 'Seven', 7, 'Seven', 7, 'Se7en') AS (id, name);
      CREATE VIEW odd AS SELECT stack(4,
        'u', 'a', '5', DATE '2020-01-01', 'u', 'a', '2', DATE '2021-01-01',
        'v', 'a', 'five', DATE '2021-01-01', 'w', 'a', STRING(NULL), DATE '2021-01-01') AS (`user`, item, score, `date`);
      CREATE TABLE posts STORED AS ORC AS SELECT stack(3,
        2, 10, 'an owl\\nat www.example.org\\nowl ${x}', 1, 20, 'owl', 3, 30, STRING(NULL)) AS (id, first, body);
      CREATE VIEW latest AS SELECT id, name FROM names QUALIFY row_number() OVER (PARTITION BY id ORDER BY name DESC) = 1;
      CREATE VIEW grouped AS SELECT user_id, movie_id, max(rating) AS rating FROM plain
        GROUP BY user_id, movie_id GROUPING SETS ((user_id, movie_id));
      CREATE VIEW nested AS SELECT 1 AS `user`, array(1) AS item;
      CREATE TABLE empty (text STRING)""";

  private static Path warehouse;
  private static CombProcess comb;
  private static Running server;
  private static String url;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    comb = new CombProcess(folder);
    warehouse = folder.resolve("ware house");
    server = comb.start("serve", "--port", 0, "--warehouse", warehouse);
    server.await(() -> Files.readString(server.out()).endsWith("\n"));
    try (Stream<Path> files = Files.list(comb.home.resolve("comb"))) {
      url =
          Files.readString(server.out()).strip()
              + ";password="
              + Files.readString(files.findAny().orElseThrow()).strip();
    }
    assertThat(sql(TABLES.formatted(RATINGS)).status()).isZero();
  }

  @AfterAll
  static void stop() throws Exception {
    server.process().destroy();
    server.finish();
  }

  @Test
  void tablesAndViewsGiveWhatTheFileGives() {
    assertThat(served("similar", ORC, "--tiles", 2).rows())
        .isNotEmpty()
        .isEqualTo(served("similar", RATINGS).rows());
    assertThat(served("recommend", "--table", "plain").rows())
        .isNotEmpty()
        .isEqualTo(served("recommend", RATINGS).rows());
    assertThat(served("similar", "--table", "events", "--measure", "jaccard").rows())
        .isNotEmpty()
        .isEqualTo(served("similar", RATINGS, "--measure", "jaccard").rows());
  }

  @Test
  void filtersAndTitlesApply() throws IOException {
    long raters =
        Files.readAllLines(RATINGS).stream()
            .filter(line -> line.matches("\\d*[13579],7,.*"))
            .count();
    assertThat(
            served(
                    "popular",
                    ORC,
                    "--where",
                    "part = 1 AND sku IN ('7', '${env:HOME};') -- odd",
                    "--items-table",
                    "names",
                    "--items-where",
                    "name <> 'Se7en'")
                .rows())
        .extracting(row -> row.get(1) + " " + row.get(2))
        .containsExactly("Seven " + raters);
  }

  @Test
  void viewsAndFiltersMayNeedThePlanner() {
    assertThat(
            served(
                    "popular",
                    "--table",
                    "grouped",
                    "--where",
                    "movie_id = (SELECT max(id) FROM names)",
                    "--items-table",
                    "latest")
                .rows())
        .extracting(row -> row.get(1) + " " + row.get(2))
        .containsExactly("Seven 63");
    assertThat(
            served(
                    "grep",
                    "-e",
                    "owl",
                    "--table",
                    "posts",
                    "--where",
                    "id = (SELECT min(id) FROM posts)")
                .rows())
        .containsExactly(List.of("owl", "1", "1", "owl"));
  }

  @Test
  void savingSparesFilesThatAreNotCombsAndThoseOfAnInput() throws IOException {
    List<Object> job =
        List.of("similar", "--table", "plain", "--where", "movie_id <> 'lists'", "--save", "lists");
    assertThat(served(job).status()).isZero();
    assertThat(served(job).status()).isZero();
    sql(
        "CREATE EXTERNAL TABLE twin LIKE plain LOCATION '"
            + warehouse.resolve("tables/lists")
            + "'");
    served("similar", "--table", "twin", "--save", "lists").assertFails("is an input");
    served(
            "similar",
            "--table",
            "plain",
            "--where",
            "movie_id IN (SELECT item FROM lists)",
            "--save",
            "lists")
        .assertFails("is an input");
    Path mine = Files.writeString(warehouse.resolve("tables/lists/notes.txt"), "mine");
    served(job).assertFails("notes.txt, which is not Comb's");
    assertThat(mine).hasContent("mine");
  }

  @Test
  void stoppingInMidSaveLeavesRowsAndSettingsThatAgree() throws Exception {
    assertThat(served("popular", RATINGS, "-k", 1, "--save", "top").status()).isZero();
    Running run = comb.start("popular", RATINGS, "-k", 2, "--save", "top", "--jdbc", url);
    File folder = warehouse.resolve("tables/top").toFile();
    run.await(() -> Arrays.toString(folder.list()).contains(".hive-staging"));
    run.signal("TERM");
    run.finish();
    assertThat(sql("SELECT * FROM top").rows()).hasSize(2);
    assertThat(sql("SHOW TBLPROPERTIES top").rows()).contains(List.of("comb.top", "2"));
  }

  @Test
  void badRowsAreCountedAndTheLatestRatingWins() {
    served("popular", "--table", "odd")
        .assertFails(
            "default.odd: the rating 'five' is no number in the row of user 'v'",
            "--max-bad-lines 2");
    assertThat(served("popular", "--table", "odd", "--max-bad-lines", 2).rows())
        .containsExactly(List.of("1", "a", "1", "2.0", "a"));
  }

  @Test
  void textsComeFromRows() {
    assertThat(served("grep", "-e", "owl", "--table", "posts", "--columns", "line=first").rows())
        .containsExactly(
            List.of("owl", "1", "20", "owl"),
            List.of("owl", "2", "10", "an owl"),
            List.of("owl", "2", "12", "owl ${x}"));
    assertThat(served("grep", "-c", "-e", "owl", "--table", "posts").rows())
        .containsExactly(List.of("owl", "3"));
    assertThat(served("index", "--table", "posts", "--columns", "file=-").rows())
        .containsExactly(List.of("www.example.org", "url", "1", "default.posts"));
    Outcome none = served("grep", "-c", "-e", "owl", "--table", "empty");
    assertThat(none.out()).isEqualTo("pattern\tcount\nowl\t0\n");
    assertThat(none.status()).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          similar --table nothing                     | there is no table or view default.nothing
          similar --table a;b                         | 'a;b' is no table name
          similar --table shop.stars                  | it has customer, sku, stars, when, part: name one with --columns user=NAME
          similar --table events                      | for events give a --measure that counts
          similar --table plain --where rating>5      | plain gave no rows
          similar --table plain --where stars>5       | Invalid table alias or column reference 'stars'
          popular --table plain --items-table names   | default.names: item '7' is listed twice
          evaluate --table nested | the column item cannot be the item, as its type is array<int>
          similar --table plain --where user=1 | check --where, in which a name such as `user` needs backticks
          similar x.csv --where rating>1              | --where filters a table
          similar x.csv --table plain                 | give either RATINGS or --table
          similar --table plain --save plain          | default.plain is an input of this job
          similar --table plain --save shop.stars     | shop.stars exists, and Comb did not make it
          similar --table plain --save nowhere.lists  | there is no database nowhere
          """)
  void aMistakeIsNamed(String arguments, String message) {
    served(List.of(arguments.split(" "))).assertFails(message);
  }

  @Test
  void savingReplacesOnlyCombsOwnTableAndOnlyOnSuccess() {
    Outcome first = served("recommend", RATINGS, "--user", 7, "--save", "shop.picks");
    assertThat(first.out()).isEmpty();
    assertThat(first.err()).contains("the result is in the table shop.picks");
    Outcome second =
        served(
            "recommend", RATINGS, "--user", 9, "-n", 2, "--save", "Shop.Picks", "--format", "tsv");
    assertThat(second.rows()).hasSize(2);

    served("recommend", RATINGS, "--user", "nobody", "--save", "shop.picks")
        .assertFails("'nobody'");
    served("popular", RATINGS, "--save", "shop.picks").assertFails("other columns");
    sql(
        "CREATE VIEW picked AS SELECT * FROM shop.picks; CREATE VIEW again AS SELECT * FROM picked");
    served("recommend", "--table", "again", "--save", "shop.picks").assertFails("is an input");
    served("recommend", warehouse.resolve("tables/shop.db"), "--save", "shop.picks")
        .assertFails("is an input");
    assertThat(sql("SELECT * FROM shop.picks ORDER BY rank").table()).isEqualTo(second.table());
    assertThat(sql("SHOW TBLPROPERTIES shop.picks").rows())
        .contains(
            List.of("comb.count", "2"), List.of("comb.user", "9"), List.of("comb.min_score", "0"));

    sql("ALTER TABLE shop.picks RENAME TO shop.mine");
    served("recommend", RATINGS, "--save", "shop.mine").assertFails("Comb did not make it");
    assertThat(sql("SHOW TABLES LIKE 'comb_*'").rows()).isEmpty();
  }

  @Test
  void grepKeepsItsStatusAndAnEmptyResultReplacesAFullOne() {
    assertThat(served("grep", "-e", "owl", "--table", "posts", "--save", "found").status())
        .isZero();
    assertThat(served("grep", "-e", "emu", "--table", "posts", "--save", "found").status()).isOne();
    assertThat(sql("SELECT * FROM found").rows()).isEmpty();
  }

  @Test
  void aWarehouseServesOneProcessAtATime() throws Exception {
    comb.run("sql", "--warehouse", warehouse, "-e", "SELECT 1").assertFails("another run is using");
  }

  private static Outcome served(Object... arguments) {
    return Comb.run(List.of(arguments), "--jdbc", url);
  }

  private static Outcome sql(String statements) {
    return served("sql", "-e", statements);
  }
}
