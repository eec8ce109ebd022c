package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The time of RatingFiles and the details of TitleFiles, from files and from tables. */
class OptionalColumnsTest extends OnTables {
  private static final String TITLES =
      "SELECT item, title, details['genres'] AS genres, details['year'] AS year FROM %s ORDER BY item";
  private static final List<List<String>> FILMS =
      List.of(List.of("1", "Up", "Comedy|Drama", "2009"), List.of("2", "Heat", "", "1995"));

  @TempDir Path folder;

  @Test
  void aRatingHasTheTimeOfTheRowThatCounts() throws IOException {
    Path file =
        write(
            "r.csv",
            """
        user,item,rating,time
        a,1,5,2020-01-02T03:04:05.25
        a,1,2,2021-06-01T01:00+02:00
        b,1,4,978300760000
        c,1,4,
        d,1,4,last week
        e,1,4,9999-12-31
        """);
    Outcome outcome =
        job(
            "RatingFiles",
            "SELECT `user`, rating, string(`time`) AS at FROM %s ORDER BY `user`",
            file);
    assertThat(outcome.rows())
        .map(row -> String.join(" ", row).strip())
        .containsExactly(
            "a 2.0 2021-05-31 23:00:00", "b 4.0 2000-12-31 22:12:40", "c 4.0", "d 4.0", "e 4.0");
    assertThat(outcome.err()).contains("rows without a number or ISO date for their time: 2");
  }

  @Test
  void aRepeatedEventHasItsLatestTime() throws IOException {
    Path file = write("e.csv", "user,item,date\na,1,2020-01-01\na,1,2022-01-01\na,1,2021-01-01\n");
    assertThat(
            sql("CREATE TEMPORARY EXTERNAL TABLE e STORED BY 'comb.hive.RatingFiles' TBLPROPERTIES ('events' = 'true', 'path' = '%s'); SELECT year(`time`) AS y FROM e"
                    .formatted(file))
                .column("y"))
        .containsExactly("2022");
  }

  @Test
  void aTableGivesTimesToo() {
    assertThat(
            job(
                    "RatingFiles",
                    "SELECT `user`, year(`time`) AS y FROM %s",
                    "--table",
                    "odd",
                    "--max-bad-lines",
                    2)
                .rows())
        .containsExactly(List.of("u", "2021"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "genres,id,title,year\nComedy|Drama,1,Up,2009\n,2,Heat,1995\n",
        "{\"id\": 1, \"title\": \"Up\", \"genres\": \"Comedy|Drama\", \"year\": 2009, \"cast\": [1]}\n{\"id\": 2, \"title\": \"Heat\", \"year\": 1995}\n"
      })
  void theOtherColumnsGoByTheirNames(String text) throws IOException {
    assertThat(job("TitleFiles", TITLES, write("films", text)).rows()).isEqualTo(FILMS);
  }

  @Test
  void withoutAHeaderTheyGoByTheirPlacesUnlessTheyAreListed() throws IOException {
    Path file = write("films.dat", "1::Up::Comedy|Drama::2009\n2::Heat::::1995\n");
    assertThat(
            job("TitleFiles", TITLES.replace("'genres'", "'3'").replace("'year'", "'4'"), file)
                .rows())
        .isEqualTo(FILMS);
    assertThat(job("TitleFiles", TITLES, file, "--columns", "item,title,genres,year").rows())
        .isEqualTo(FILMS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ORC", "PARQUET"})
  void aTableAndItsFilesGiveTheSameDetails(String format) throws IOException {
    sql(
        "CREATE TABLE %s_films STORED AS %1$s AS SELECT 1 AS id, 'Up' AS name, 'Comedy|Drama' AS genres, 2009 AS year, true AS is_new, array(1) AS crew"
            .formatted(format));
    sql("INSERT INTO %s_films SELECT 2, 'Heat', NULL, 1995, false, array(2)".formatted(format));
    for (Object input : List.of(folderOf(format + "_films"), "--table=" + format + "_films")) {
      assertThat(job("TitleFiles", TITLES, input).rows()).isEqualTo(FILMS);
      assertThat(
              job("TitleFiles", "SELECT details['is_new'] AS is_new FROM %s", input)
                  .column("is_new"))
          .containsExactlyInAnyOrder("true", "false");
    }
  }

  @Test
  void twoValuesForOneItemAreRefusedOnlyWhereDetailsAreDeclared() throws IOException {
    Path file = write("twice.csv", "id,title,genres\n7,Up,Comedy\n7,Up,Drama\n");
    String query = "SELECT stack(2, 7, 'Up', 'Comedy', 7, 'Up', 'Drama') AS (id, title, genres)";
    job("TitleFiles", TITLES, file).assertFails("line 3", "listed twice", "'Comedy'", "'Drama'");
    job("TitleFiles", TITLES, "--query", query).assertFails("listed twice", "'Comedy'", "'Drama'");
    assertThat(
            sql("CREATE TEMPORARY EXTERNAL TABLE t (item STRING, title STRING) STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('path' = '%s'); SELECT * FROM t"
                    .formatted(file))
                .rows())
        .containsExactly(List.of("7", "Up"));
  }

  private Outcome job(String kind, String query, Object... arguments) {
    String script =
        """
        ADD JAR ${jar};
        CREATE TEMPORARY FUNCTION comb AS 'comb.hive.Job';
        CREATE ${temporary} EXTERNAL TABLE ${run}_in STORED BY 'comb.hive.%s' TBLPROPERTIES ('variable' = 'source');
        ${result} %s"""
            .formatted(kind, query.formatted("${source.source} given"));
    return served("run", Uncheck.get(() -> write("job.hql", script)), List.of(arguments));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
