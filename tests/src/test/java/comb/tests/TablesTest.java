package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Outcome;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables and views as the input of jobs. */
class TablesTest extends OnTables {
  @Test
  void tablesAndViewsGiveWhatTheFileGives() {
    assertThat(served("similar", ORC, "--tiles", 2).rows())
        .isNotEmpty()
        .isEqualTo(served("similar", RATINGS).rows());
    assertThat(served("recommend", "--table", "plain").rows())
        .isNotEmpty()
        .isEqualTo(served("recommend", RATINGS).rows());
    assertThat(served("similar", "--table", "events", "--measure", "jaccard", "--tiles", 9).rows())
        .isNotEmpty()
        .isEqualTo(served("similar", RATINGS, "--measure", "jaccard").rows());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'2.0'", "2.0D", "float(2)", "CAST(2 AS DECIMAL(5, 2))", "CAST('2' AS CHAR(4))"})
  void anIdIsTheSameInATableAndInAFile(String two, @TempDir Path folder) throws IOException {
    sql(
        "CREATE OR REPLACE VIEW two AS SELECT 1 AS `user`, "
            + two
            + " AS item, 5 AS rating, 'Heron' AS title");
    Shelf shelf = new Shelf(folder);
    List<String> row = List.of("1", "Heron", "1", "5.0", "2");

    assertThat(
            served("popular", "--table", "two", "--items", shelf.write("t.csv", "2.00,Heron\n"))
                .rows())
        .containsExactly(row);
    assertThat(served("popular", shelf.write("r.csv", "1,2,5\n"), "--items-table", "two").rows())
        .containsExactly(row);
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
  void everyJobTakesTablesAndGivesTheSameAccount() {
    List<Object> titles = List.of("--items-table", "latest");
    for (List<?> job :
        List.of(
            List.of("popular", "-k", 1),
            List.of("explain", "-m", "Seven", "-m", 8),
            List.of("evaluate"),
            List.of("similar", "-m", 7))) {
      Outcome fromTable = served(job, "--table", "grouped", titles);
      assertThat(fromTable.status()).as(fromTable.err()).isZero();
      assertThat(fromTable.out()).isEqualTo(served(job, RATINGS, titles).out());
      assertThat(fromTable.err()).contains("lines read: 1,185;", "items without a title: 29");
    }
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
    List<String> last = List.of("--table", "posts", "--where", "id < (SELECT max(id) FROM posts)");
    assertThat(served("grep", "-c", "-e", "owl", last).rows()).containsExactly(List.of("owl", "3"));
    assertThat(served("index", last).rows())
        .containsExactly(List.of("www.example.org", "url", "1", "2"));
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

  /** On a server of another's, Hive's optimizations are on. */
  @Test
  void aViewThatHiveWouldGetWrongIsReadRightly() {
    sql(
        "CREATE VIEW spread AS SELECT 1 AS `user`, movie_id AS item, count(*) + 0 * count(DISTINCT rating) AS rating FROM plain WHERE movie_id = '7' GROUP BY ROLLUP (movie_id)");
    List<String> asHiveComes =
        List.of(
            "--hiveconf=hive.optimize.countdistinct=true",
            "--hiveconf=hive.optimize.constant.propagation=true");
    Outcome outcome = served("popular", "--table", "spread", "--max-bad-lines", 1, asHiveComes);
    assertThat(outcome.rows()).containsExactly(List.of("1", "7", "1", "63.0", "7"));
    assertThat(outcome.err()).contains("bad lines let pass: 1");
  }

  @Test
  void aConditionSeesANullPartitionAsNull() {
    sql(
        """
        CREATE TABLE by_day (`user` INT, item STRING, rating INT) PARTITIONED BY (shop STRING, dt STRING) STORED AS ORC;
        INSERT INTO by_day VALUES (1, 'old', 5, 'a', '2024'), (1, 'new', 4, 'a', '2025'), (1, 'undated', 4, 'b', NULL)""");
    List<String> job = List.of("popular", "--table", "by_day", "--where");
    assertThat(served(job, "dt >= '2025'").column("item")).containsExactly("new");
    assertThat(served(job, "by_day.dt IS NULL OR dt = '2024'").column("item"))
        .containsExactly("old", "undated");
  }

  @Test
  void aNullPartitionIsNoItem() {
    sql(
        "CREATE TABLE by_item (`user` INT, rating INT) PARTITIONED BY (item STRING); INSERT INTO by_item VALUES (1, 5, 'a'), (1, 4, NULL), (2, 4, NULL)");
    served("popular", "--table", "by_item").assertFails("the item is empty or NULL", "--where");
    assertThat(served("popular", "--table", "by_item", "--where", "item IS NOT NULL").rows())
        .containsExactly(List.of("1", "a", "1", "5.0", "a"));
  }

  @Test
  void statementsAfterAClosedPipeStillRun() throws Exception {
    String statements =
        "SELECT explode(split(space(300000), ' ')) AS blank; SELECT 1; CREATE TABLE later AS SELECT 7 AS n";
    assertThat(
            server.comb.shell(
                "set -o pipefail; \"$COMB\" sql -e \""
                    + statements
                    + "\" --jdbc '"
                    + server.url
                    + "' | head -1"))
        .isEqualTo(new Outcome(0, "blank\n", ""));
    assertThat(sql("SELECT n FROM later").rows()).containsExactly(List.of("7"));
  }

  @Test
  void textsComeFromRows() {
    assertThat(served("grep", "-e", "owl", "--table", "posts", "--columns", "line=first").rows())
        .containsExactly(
            List.of("owl", "1", "20", "owl"),
            List.of("owl", "2", "10", "an owl"),
            List.of("owl", "2", "12", "owl ${x}"));
    assertThat(
            served(
                    "grep",
                    "--only-matching",
                    "-E",
                    "w|l",
                    "--table",
                    "posts",
                    "--columns",
                    "line=first")
                .rows())
        .extracting(row -> row.get(2) + row.get(3))
        .containsExactly("20w", "20l", "10w", "10l", "11w", "11w", "11w", "11l", "12w", "12l");
    assertThat(served("grep", "-c", "-e", "owl", "--table", "posts").rows())
        .containsExactly(List.of("owl", "3"));
    assertThat(served("index", "--table", "posts", "--columns", "file=-").rows())
        .containsExactly(List.of("www.example.org", "url", "1", "default.posts"));
    Outcome none = served("grep", "-c", "-e", "owl", "--table", "empty");
    assertThat(none.out()).isEqualTo("pattern\tcount\nowl\t0\n");
    assertThat(none.status()).isOne();
    assertThat(served("grep", "-c", "-e", "owl", "--table", "posts", "--where", "1 = 0"))
        .isEqualTo(
            new Outcome(1, none.out(), "comb: read as file=id, text=body\ncomb: lines read: 0\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          similar --table nothing                     | there is no table or view default.nothing
          similar --table a;b                         | 'a;b' is no table name
          similar --table posts                       | has the columns 'id', 'first', 'body', but no known name for the user
          recommend --table graded                    | the column 'grade' could be the rating
          similar --table events                      | events without ratings need a --measure that counts
          similar --table plain --where rating>5      | plain gave no rows
          similar --table plain --where stars>5       | Invalid table alias or column reference 'stars'
          popular --table plain --items-table names   | default.names: item '7' is listed twice
          evaluate --table nested | the column item cannot be the item, as it is a list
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
  void aWarehouseServesOneProcessAtATime() throws Exception {
    server
        .comb
        .run("sql", "--warehouse", warehouse, "-e", "SELECT 1")
        .assertFails("another run is using");
  }
}
