package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.launcher.Home;
import comb.launcher.job.Script;
import comb.tests.harness.Comb;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.hive.ql.hooks.PostExecutePrinter;
import org.apache.hive.jdbc.HiveDriver;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The scripts and the examples among a user's own statements, through comb sql. */
class ScriptsTest {
  private static final Path RATINGS = Comb.sample("ratings.csv");
  private static final Path MOVIES = Comb.sample("movies.csv");
  private static final List<String> VARIABLES =
      List.of("--hivevar", "ratings=" + RATINGS, "--hivevar", "items=" + MOVIES);

  @TempDir Path folder;

  @Test
  void theMovieExamplesGiveTheRowsOfTheJobs() throws IOException {
    Path repeated =
        Files.writeString(folder.resolve("r.csv"), Files.readString(RATINGS) + "1,7,5\n1,7,2\n");
    for (Map.Entry<String, String> job :
        Map.of("similar", "movie_similarity", "popular", "most_popular_movie").entrySet()) {
      assertThat(example(job.getValue(), "ratings=" + repeated, "items=" + MOVIES))
          .hasSizeGreaterThan(10)
          .isEqualTo(Comb.run(job.getKey(), repeated, "--items", MOVIES).table());
    }
  }

  @Test
  void theStudentsExampleTakesTheCoursesOptions() {
    Path example = Home.script("examples/movie_similarity.hql");
    List<Object> options =
        List.of(RATINGS, "--items", MOVIES, "-m", "alien (1979)", "-k", 2, "-l", 0.1, "-p", 20);
    assertThat(Comb.run("run", example, options).rows())
        .hasSize(2)
        .isEqualTo(Comb.run("similar", options).rows());
    assertThat(Comb.run("sql", "-f", example, VARIABLES, "--hivevar", "top=1").column("rank"))
        .hasSize(30)
        .containsOnly("1");
    Comb.run("run", example, RATINGS, "--items", MOVIES, "-m", "Alein")
        .assertFails("the nearest are 'Alien (1979)'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"user", "item, user, rating", "r.user", "year(time)"})
  void aReservedNameGetsAHint(String columns) {
    Comb.run("sql", "-e", "SELECT " + columns + " FROM r").assertFails("write it in backticks");
  }

  @Test
  void theTextExamplesGiveTheRowsOfTheJobs() throws IOException {
    FileUtils.copyDirectory(Comb.sample("texts").toFile(), folder.toFile());
    Files.write(
        folder.resolve("odd"),
        "\nowl\1\\N\r\nowl\r\u00e9 heron".getBytes(StandardCharsets.ISO_8859_1));
    assertThat(example("grep", "input=" + folder))
        .hasSizeGreaterThan(5)
        .isEqualTo(Comb.run("grep", "-e", "heron", "-e", "owl", folder).table());
    assertThat(example("inverted_index", "input=" + folder))
        .hasSizeGreaterThan(5)
        .isEqualTo(Comb.run("index", folder).table());
    Path words = Comb.sample("words.txt");
    assertThat(example("anagrams", "input=" + words))
        .hasSizeGreaterThan(5)
        .isEqualTo(Comb.run("jumble", words).table());
  }

  @Test
  void theFormulaCanBeChanged() throws IOException {
    Path copy =
        copy(
            "examples/movie_similarity.hql",
            "0.5 * pair.correlation + 0.5 * pair.cosine",
            "pair.cosine");
    assertThat(Comb.run("sql", "-f", copy, VARIABLES).table())
        .isEqualTo(Comb.run("similar", RATINGS, "--items", MOVIES, "--weight", 0).table());
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "jsonl", "html"})
  void aScriptRunsInAnyFormat(String format) {
    assertThat(
            Comb.run(
                "sql",
                "-f",
                Home.script("movie_similarity.hql"),
                VARIABLES,
                "--hivevar",
                "top=2",
                "--hivevar",
                "page=" + format.equals("html"),
                "--format",
                format))
        .isEqualTo(Comb.run("similar", RATINGS, "--items", MOVIES, "-k", 2, "--format", format));
  }

  @Test
  void anErrorGivesItsLineInTheFile() throws IOException {
    Path copy =
        copy(
            "movie_similarity.hql",
            "WHERE a.tile <= b.tile",
            "/* one\ntwo */ WHERE a.tile <= b.tyle");
    int line = Files.readString(copy).split("b.tyle", 2)[0].split("\n", -1).length;
    Comb.run("sql", "-f", copy, VARIABLES).assertFails(copy + ", line " + line + ": ", "'tyle'");

    Files.writeString(
        copy, "-- a;\nCREATE TEMPORARY TABLE t (c INT);\n\n  SELECT assert_true(false)");
    Comb.run("sql", "-f", copy).assertFails(copy + ", in the statement at line 4: ");
  }

  @Test
  void theResultFileSparesTheScriptAndWhatAVariableNames() throws IOException {
    Path copy = copy("examples/anagrams.hql", "", "");
    Path words = Files.writeString(folder.resolve("words"), "owl\n");
    for (Path input : List.of(copy, words)) {
      Comb.run("sql", "-f", copy, "--hivevar", "input=" + words, "-o", input, "--force")
          .assertFails("is an input");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "top=0", "movie=nothing"})
  void aJobLeavesItsSessionAsItFoundIt(String fault) throws Exception {
    Comb.run("sql", "-e", "SELECT 1");
    try (Connection connection = new HiveDriver().connect("jdbc:hive2:///", new Properties());
        Statement session = connection.createStatement()) {
      for (String variable :
          List.of(
              "jar=" + Home.udfJar(),
              "ratings=" + RATINGS,
              "temporary_tables=false",
              "run=mine",
              fault.isEmpty() ? "top=1" : fault)) {
        session.execute("SET hivevar:" + variable);
      }
      session.execute("SET hive.exec.post.hooks=" + PostExecutePrinter.class.getName());
      Set<String> before = state(session);
      ThrowingCallable job =
          () -> {
            for (Script.Statement each :
                Script.read(Home.script("movie_similarity.hql")).statements()) {
              session.execute(each.text());
              // As a JDBC tool does between the user's statements.
              if (fault.isEmpty()) {
                connection.getSchema();
              }
            }
          };

      if (fault.isEmpty()) {
        assertThatCode(job).doesNotThrowAnyException();
        assertThat(session.getResultSet().next()).isTrue();
      } else {
        assertThatThrownBy(job).hasMessageContaining("[comb] ");
      }

      assertThat(state(session)).containsExactlyInAnyOrderElementsOf(before);
    }
  }

  @Test
  void jobsAndQueriesFollowOneAnother() throws IOException {
    Path chain =
        Files.writeString(
            folder.resolve("chain.hql"),
            "SET hivevar:save=chained;\n"
                + Files.readString(Home.script("movie_similarity.hql"))
                + "SET hivevar:save=chained_top;\n"
                + Files.readString(Home.script("most_popular_movie.hql"))
                + "SELECT count(*) AS n FROM chained JOIN chained_top t ON chained.item = t.item AND t.rank = 1;"
                + "DROP TABLE chained; DROP TABLE chained_top");
    assertThat(Comb.run("sql", "-f", chain, VARIABLES, "--hivevar", "top=3").out())
        .endsWith("\nn\n3\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (a STRING, b STRING) STORED BY 'comb.hive.TitleFiles'             | has the columns (item string, title string, details map<string, string>)
          STORED BY 'comb.hive.TitleFiles'                                  | give it TBLPROPERTIES ('path'
          STORED BY 'comb.hive.TextFiles' TBLPROPERTIES ('path' = 'nowhere') | nowhere: no such file or folder
          """)
  void aMistakeInATableIsNamed(String definition, String message) {
    Comb.run(
            "sql",
            "-e",
            "CREATE TEMPORARY EXTERNAL TABLE t " + definition + "; SELECT count(*) FROM t")
        .assertFails(message);
  }

  @Test
  void aTablesPropertiesSayHowToReadItsFiles() throws IOException {
    Path file =
        Files.writeString(folder.resolve("odd"), "4 é a\nx b a\n", StandardCharsets.ISO_8859_1);
    String table =
        "CREATE TEMPORARY EXTERNAL TABLE t (`user` STRING, item STRING, rating DOUBLE) STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('path' = '%s',"
            + " 'delimiter' = 'space', 'encoding' = 'latin1', 'file_columns' = 'rating,user,item', 'max_bad_lines' = '%d'); SELECT * FROM t";
    assertThat(Comb.run("sql", "-e", table.formatted(file, 1)).rows())
        .containsExactly(List.of("é", "a", "4.0"));
    Comb.run("sql", "-e", table.formatted(file, 0))
        .assertFails("odd, line 2: the rating 'x' is no number");
  }

  /** Its settings, variables and tables. */
  private static Set<String> state(Statement session) throws SQLException {
    Set<String> state = new TreeSet<>();
    for (String question : List.of("SET", "SHOW TABLES")) {
      for (ResultSet rows = session.executeQuery(question); rows.next(); ) {
        state.add(rows.getString(1));
      }
    }
    // Hive keeps these for itself.
    state.removeIf(
        line -> line.matches("(?s)(system:|hive\\.query\\.(id|string)|hive\\.added\\.jars).*"));
    return state;
  }

  private static List<List<String>> example(String name, String... variables) {
    List<String> options = Stream.of(variables).map(each -> "--hivevar=" + each).toList();
    return Comb.run("sql", "-f", Home.script("examples/" + name + ".hql"), options).table();
  }

  private Path copy(String script, String text, String replacement) throws IOException {
    String original = Files.readString(Home.script(script));
    assertThat(original).contains(text);
    return Files.writeString(folder.resolve("my_copy.hql"), original.replace(text, replacement));
  }
}
