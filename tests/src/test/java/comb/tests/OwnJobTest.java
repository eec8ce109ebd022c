package comb.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.Home;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts of a user's own, under comb run. */
class OwnJobTest extends OnTables {
  private static final Path DIVISIVE = Home.script("examples/divisive.hql");
  private static final String START =
      "ADD JAR ${jar};\nCREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';\n";
  private static final String RATED =
      "CREATE ${temporary} EXTERNAL TABLE ${run}_r STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('variable' = 'stars');\n";
  private static final String LINES =
      "CREATE ${temporary} EXTERNAL TABLE ${run}_t STORED BY 'comb.hive.TextFiles' TBLPROPERTIES ('variable' = 'texts');\n";

  @TempDir Path folder;

  @Test
  void aCopyMayRenameAVariable() throws IOException {
    Path copy =
        write(
            Files.readString(Home.script("most_popular_movie.hql")).replace("'top'", "'how_many'"));
    assertThat(Comb.run("run", copy, RATINGS, "--how-many", 3))
        .isEqualTo(Comb.run("popular", RATINGS, "-k", 3))
        .satisfies(outcome -> assertThat(outcome.rows()).hasSize(3));
    Comb.run("run", copy, RATINGS, "--top", 3).assertFails("has no variable for --top");
    Comb.run("run", copy, RATINGS, "--how-many", "few")
        .assertFails("--how-many must be a whole number");
    Comb.run("run", copy, "nowhere", "--how-many", 0)
        .assertFails("--how-many must be a whole number of at least 1");
    assertThat(Comb.run("run", copy, "--help").out())
        .containsPattern("--how-many=VALUE +\\(10\\)")
        .contains("--items-table");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tsv", "csv", "jsonl", "html"})
  void aCopyRunsInAnyFormat(String format) {
    List<Object> options =
        List.of(
            RATINGS,
            "--items",
            Comb.sample("movies.csv"),
            "--top",
            2,
            "--min-co-raters",
            20,
            "--format",
            format);
    assertThat(served("run", Home.script("movie_similarity.hql"), options))
        .isEqualTo(Comb.run("similar", options))
        .satisfies(outcome -> assertThat(outcome.out()).contains("Alien (1979)"));
  }

  @Test
  void theManualsJobReadsTablesAndSaves() throws IOException {
    assertThat(Comb.HOME.resolve("docs/jobs.md"))
        .content()
        .contains(Files.readString(DIVISIVE).split("\n", 4)[3]);
    Outcome fromFile = served("run", DIVISIVE, RATINGS, "--how-many", 9);
    Path result = folder.resolve("out.tsv");
    Outcome saved =
        served("run", DIVISIVE, ORC, "--how-many", 9, "--save", "divisive", "-o", result);
    assertThat(saved.err()).contains("lines read: 1,185;", "rows saved: 9");
    assertThat(result).hasContent(fromFile.out());
    assertThat(sql("SELECT * FROM divisive ORDER BY spread DESC, title").table())
        .hasSize(10)
        .isEqualTo(fromFile.table());
    assertThat(sql("SHOW TBLPROPERTIES divisive").rows())
        .contains(List.of("comb.least", "20"), List.of("comb.how_many", "9"));
    served("popular", RATINGS, "--save", "divisive").assertFails("the result of another job");
    assertThat(
            served("run", DIVISIVE, "--table", "plain", "--items-table", "latest", "--least", 63)
                .rows())
        .extracting(row -> row.get(0))
        .containsExactly("Seven");
  }

  @Test
  void aLookIsNoResultAndNoColumnIsSpecial() throws IOException {
    Path script =
        write(
            START
                + RATED
                + """
            SELECT count(*) AS looked FROM ${source.stars} r;
            ${result} SELECT item, count(*) AS n, IF(count(*) > 40, 'many', NULL) AS remark
            FROM ${source.stars} r GROUP BY item ORDER BY item;
            SELECT 'afterwards' AS later;""");
    Outcome outcome = served("run", script, RATINGS, "--save", "remarks", "--format", "tsv");
    assertThat(outcome.rows()).hasSize(30);
    assertThat(outcome.err())
        .contains("looked", "1185", "afterwards", "lines read: 1,186;", "rows saved: 30");
    assertThat(sql("SELECT * FROM remarks ORDER BY item").table()).isEqualTo(outcome.table());
    Outcome kept =
        Comb.run(
            "sql",
            "-f",
            script,
            "--hivevar=stars=" + RATINGS,
            "--hivevar=output=" + folder,
            "--hivevar=run_id=one");
    assertThat(kept.status()).as(kept.err()).isZero();
    assertThat(folder.resolve("one/result.jsonl"))
        .content()
        .hasLineCount(30)
        .contains("\"remark\":\"many\"");
  }

  @Test
  void valuesHaveTheTypesOfTheirDefaultsAndTextStaysText() throws IOException {
    Path script =
        write(
            START
                + """
            ${declare}(var('shift', 1), var('unit', 'cm', array('cm', 'in')));
            ${result} SELECT 10-${shift} AS pasted, '${unit}' AS unit, var('share', 0.5) AS share,
              var('since', 0L) AS since, var('loud', false) AS loud, var('word', 'owl') AS word;""");
    assertThat(Comb.run("run", script).rows())
        .containsExactly(List.of("9", "cm", "0.5", "0", "false", "owl"));
    String awkward = "it's; ${env:HOME} -- \\ é";
    Path more = Files.writeString(folder.resolve("more"), "heron\n");
    assertThat(
            Comb.run(
                    "run",
                    script,
                    "--shift",
                    -2,
                    "--unit=in",
                    "--share",
                    3,
                    "--since",
                    1_700_000_000_000L,
                    "--loud",
                    "--word",
                    awkward,
                    "--word-file",
                    more)
                .rows())
        .containsExactly(List.of("12", "in", "3.0", "1700000000000", "true", awkward + "\nheron"));
    Comb.run("run", script, "--unit", "ft").assertFails("--unit must be cm or in, got 'ft'");
    Comb.run("run", script, "--share", "half").assertFails("--share must be a number, got 'half'");
    Comb.run("run", script, RATINGS).assertFails("declares no input");
  }

  @Test
  void linesComeFromFilesATableOrAPipe() throws IOException {
    Path script =
        write(START + LINES + "${result} SELECT line, text FROM ${source.texts} t ORDER BY line;");
    assertThat(Comb.pipe("a\r\nb\n".getBytes(UTF_8), "run", script, "-").rows())
        .containsExactly(List.of("1", "a"), List.of("2", "b"));
    assertThat(served("run", script, "--table", "posts", "--columns", "line=first").rows())
        .containsExactly(
            List.of("10", "an owl"),
            List.of("11", "at www.example.org"),
            List.of("12", "owl ${x}"),
            List.of("20", "owl"));
    Comb.run("run", script, "-o", script, "--force", RATINGS).assertFails("is an input");
  }

  /** The shapes of a plan that a script of Comb's own never has. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          unioned | 32 | SELECT item, count(*) AS n FROM ${source.stars} r GROUP BY item UNION ALL SELECT item, 1L FROM ${source.stars} r WHERE `user` = '7' AND item IN (SELECT min(item) FROM ${source.stars} s WHERE `user` = '7') UNION ALL SELECT 'x', 0L
          totals  | 2  | SELECT item, count(*) AS n FROM ${source.stars} r WHERE item = '7' GROUP BY ROLLUP (item)
          cut     | 3  | SELECT item, n FROM (SELECT item, count(*) AS n FROM ${source.stars} r GROUP BY item ${order_by} n DESC, item) ranked ORDER BY n DESC, item LIMIT 3
          nothing | 0  | SELECT item, 1L AS n FROM ${source.stars} r LIMIT 0
          """)
  void aSaveKeepsWhatIsPrinted(String table, int rows, String query) throws IOException {
    Path script = write(START + RATED + "${result} " + query);
    assertThat(served("run", script, RATINGS, "--save", table).err())
        .contains("rows saved: " + rows + "\n");
    assertThat(sql("SELECT * FROM " + table).rows())
        .hasSize(rows)
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrderElementsOf(served("run", script, RATINGS).rows());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          SELECT 1                                                  | mark just one SELECT with ${result}
          ${result} CREATE TABLE never AS SELECT 1 AS a             | ${result} must mark a SELECT
          ${result} SELECT var('word') AS a                         | the variable word is required
          ${result} SELECT var('n', 1) AS a, var('n', 2) AS b       | n has two defaults
          ${result} SELECT var('word', 'a') AS a, '${word}' AS b    | write var('word')
          ${result} SELECT var('format', 'a') AS a                  | --format is an option of comb run itself
          ${result} SELECT var('folder', 'a') AS a                  | a variable cannot be called 'folder'
          ${result} SELECT 1 AS `a b`                               | column 'a b' cannot be kept
          ${result} SELECT nothing FROM plain                       | my.hql, line 3:
          ${declare}(require(var('n', 1) > 1, 'too few')); ${result} SELECT 1 AS a | too few
          """)
  void aMistakeIsNamed(String statements, String message) throws IOException {
    served("run", write(START + statements), "--save", "never").assertFails(message);
    assertThat(sql("SHOW TABLES LIKE 'never'").rows()).isEmpty();
  }

  @Test
  void aWorkingTableIsCountedByItsRowsWhereverTheJobRuns() throws IOException {
    Path script =
        write(
            START
                + RATED
                + """
            CREATE ${temporary} TABLE ${run}_all AS SELECT * FROM ${source.stars} r;
            ${result} SELECT count(*) AS n FROM ${run}_all;""");
    assertThat(
            Comb.run("run", script, RATINGS, "--hiveconf=hive.compute.query.using.stats=true")
                .column("n"))
        .containsExactly("1185");
    assertThat(
            sql("CREATE TEMPORARY TABLE one AS SELECT 1 AS a; SELECT count(*) AS n FROM one")
                .column("n"))
        .containsExactly("1");
  }

  @Test
  void aScriptWithoutANameIsKnownByItsFile() throws IOException {
    Path script = write(START + "${result} SELECT 1 AS a");
    for (int time = 0; time < 2; time++) {
      assertThat(served("run", script, "--save", "mine").status()).isZero();
    }
    served("run", Files.copy(script, folder.resolve("other.hql")), "--save", "mine")
        .assertFails("the result of another job");
  }

  @Test
  void anInputsNamesAreItsOwn() throws IOException {
    String read = "${result} SELECT var('delimiter', ';') AS d FROM ${source.stars} r";
    for (String start : List.of(START, START + "${declare}(var('delimiter', ';'));")) {
      Comb.run("run", write(start + RATED + read), RATINGS)
          .assertFails("cannot be called 'delimiter'");
    }
    Comb.run("run", write(START + RATED.replace("')", "', 'event' = 'true')") + read), RATINGS)
        .assertFails("no property 'event'");
  }

  @Test
  void aScriptThatReadsPastItsSourceGetsNoEmptyResult() throws IOException {
    served("run", write(START + RATED + "${result} SELECT * FROM ${run}_r"), "--table", "plain")
        .assertFails("read ${source.stars} in its place");
  }

  private Path write(String script) throws IOException {
    return Files.writeString(folder.resolve("my.hql"), script);
  }
}
