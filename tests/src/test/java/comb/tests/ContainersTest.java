package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that are not plain text: archives, columnar formats, JSON lines, binary files and mail. */
class ContainersTest {
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
  }

  @Test
  void logsAreSearchedInEveryPacking() {
    Outcome found = Comb.run("grep", "-e", "ERROR", kept("packed/logs"));
    assertThat(found.rows()).hasSize(100);
    assertThat(found.column("file"))
        .anyMatch(file -> file.contains("app.zip!/"))
        .anyMatch(file -> file.contains("app.tgz!/"));
    assertThat(Comb.run("index", kept("packed/logs")).column("count")).containsExactly("50", "50");
  }

  @Test
  void membersHaveTheirOwnLineNumbers() throws IOException {
    Path zip = shelf.zip("old.zip", "a.log", "x\nowl\n", "deep/b.log", "x\nx\nowl");
    assertThat(Comb.run("grep", "-e", "owl", zip, Comb.smallSplits(10, 2)).rows())
        .containsExactly(
            List.of("owl", zip + "!/a.log", "2", "owl"),
            List.of("owl", zip + "!/deep/b.log", "3", "owl"));
    assertThat(Comb.run("grep", "-e", "owl", zip + "!/deep").column("line")).containsExactly("3");
  }

  @Test
  void aBinaryFileIsSkippedInAFolderAndRefusedByName() throws IOException {
    byte[] picture = new byte[5000];
    new Random(1).nextBytes(picture);
    Path binary = shelf.write("owl.png", picture);
    Comb.run("grep", "-e", "o", shelf.folder()).assertFails("holds no text", "owl.png");
    shelf.write("crashed.log", "owl\n" + "\0".repeat(4000) + "owl\n");
    Outcome found = Comb.run("grep", "-c", "-e", "o", shelf.folder());
    assertThat(found.column("count")).containsExactly("2");
    assertThat(found.err())
        .contains("skipped: " + binary + " is a binary file", "binary files skipped: 1");
    Comb.run("index", binary).assertFails("owl.png is a binary file");
    Comb.run("grep", "-e", "user", kept("packed/ratings.parquet"))
        .assertFails("Parquet", "--table");
  }

  @Test
  void utf16WithoutAMarkNeedsItsName() {
    List<Object> count = List.of("grep", "-c", "-e", "ERROR", kept("packed/utf16-no-mark.log"));
    Comb.run(count).assertFails("--encoding UTF-16LE");
    assertThat(Comb.run(count, "--encoding", "UTF-16LE").column("count")).containsExactly("20");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "clean.csv",
        "packed/ratings.zip",
        "packed/ratings.parquet",
        "layout/hive-default",
        "layout/typed-header.inter",
        "layout/reviews.jsonl"
      })
  void ratingsAreTheSameInEveryFormat(String name) {
    Outcome popular = Comb.run("popular", kept(name));
    assertThat(popular.column("item")).containsExactly("7", "8", "9");
    assertThat(popular.column("ratings")).containsExactly("4", "3", "3");
    assertThat(popular.column("mean")).startsWith("3.75");
  }

  @Test
  void ofSeveralMembersOneMustBeNamed() throws IOException {
    Path zip =
        shelf.zip(
            "ml.zip",
            "ml/README",
            "About",
            "ml/movies.dat",
            "7::Heron Lake\n",
            "ml/ratings.dat",
            "1::7::5\n");
    Comb.run("popular", zip).assertFails("several files", zip + "!/ml/ratings.dat");
    Comb.run("popular", zip + "!/ratings.dat")
        .assertFails("has no member", zip + "!/ml/ratings.dat");
    assertThat(
            Comb.run("popular", zip + "!/ml/ratings.dat", "--items", zip + "!/ml/movies.dat")
                .rows())
        .containsExactly(List.of("1", "Heron Lake", "1", "5.0", "7"));
    Comb.run("popular", zip + "!/ml/ratings.dat", "-o", zip, "--format", "tsv")
        .assertFails("ml.zip", "is an input");
  }

  /** Bo's later rating of item 7 is the lower one, so the time must be read too. */
  @ParameterizedTest
  @CsvSource({
    "ORC, 'DECIMAL(4,2)', TIMESTAMP",
    "ORC, FLOAT, DATE",
    "PARQUET, 'DECIMAL(4,2)', TIMESTAMP",
    "PARQUET, FLOAT, DATE",
    "PARQUET, DOUBLE, STRING"
  })
  void foldersThatHiveHasWrittenAreRead(String format, String rating, String time) {
    Path ratings = shelf.folder().resolve("ratings");
    Path titles = shelf.folder().resolve("titles");
    Outcome made =
        Comb.run(
            "sql",
            "-e",
            """
        CREATE EXTERNAL TABLE kept_ratings (tags ARRAY<STRING>, `date` %3$s, overall %2$s, sku DOUBLE, customer STRING)
        STORED AS %1$s LOCATION '%4$s';
        INSERT INTO kept_ratings SELECT array('a'), CAST(t AS %3$s), r, i, u FROM (SELECT stack(4,
          '2020-01-02', 4.1D, 7, 'ann', '2020-01-01', 5.0D, 7, 'bo', '2020-01-03', 2.1D, 7, 'bo',
          '2020-01-03', 1.0D, CAST(NULL AS INT), 'cy') AS (t, r, i, u)) four;
        CREATE EXTERNAL TABLE kept_titles (title STRING, id INT) STORED AS %1$s LOCATION '%5$s';
        INSERT INTO kept_titles VALUES ('"Salt",\\nSand', 7), (NULL, 8);
        DROP TABLE kept_ratings; DROP TABLE kept_titles"""
                .formatted(format, rating, time, ratings, titles));
    assertThat(made.status()).as(made.err()).isZero();
    Outcome popular = Comb.run("popular", ratings, "--items", titles, "--max-bad-lines", 1);
    assertThat(popular.rows()).containsExactly(List.of("1", "\"Salt\",\nSand", "2", "3.1", "7"));
    assertThat(popular.err())
        .contains("read as user=customer, item=sku, rating=overall, time=date", "lines read: 4;");
  }

  @ParameterizedTest
  @ValueSource(strings = {"DefaultCodec", "SnappyCodec"})
  void textThatHiveHasCompressedIsRead(String codec) throws IOException {
    Path ratings = shelf.folder().resolve("ratings");
    Outcome made =
        Comb.run(
            "sql",
            "--hiveconf=hive.exec.compress.output=true",
            "--hiveconf=mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress."
                + codec,
            "-e",
            "INSERT OVERWRITE DIRECTORY '" + ratings + "' SELECT stack(2, 1, 7, 5, 2, 7, 4)");
    assertThat(ratings).as(made.err()).isDirectoryContaining("glob:**.{deflate,snappy}");
    assertThat(Comb.run("popular", ratings).rows())
        .containsExactly(List.of("1", "7", "2", "4.5", "7"));
  }

  /** In each file one user rates one item twice, and the later rating is the 1. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'user': 'a', 'item': 'x', 'rating': 5, 'time': 1}                 | {'user': 'a', 'item': 'x', 'rating': 1, 'time': 2}
          ~{"user": "a", "item": "x", "rating": 5, "time": 1}                | ~{"user": "a", "item": "x", "rating": 1, "time": 2}
          {"user": {"$oid": "a"}, "item": "x", "rating": 5, "time": 1}       | {"user": {"$oid": "a"}, "item": "x", "rating": 1, "time": 2}
          """)
  void jsonAsOtherToolsPrintItIsRead(String first, String second) throws IOException {
    // jq --seq starts each line with a record separator.
    Path file =
        shelf.write("printed.json", (first + "\n" + second + "\n").replace('~', (char) 0x1E));
    assertThat(Comb.run("popular", file).rows())
        .containsExactly(List.of("1", "x", "1", "1.0", "x"));
  }

  @Test
  void jsonThatWouldBeMisreadIsRefusedWithAdviceThatWorks() throws IOException {
    String line = "{\"user\": \"%s\", \"item\": \"%s\", \"rating\": %s}\n";
    String good = line.formatted("a", "x", 5);

    Path cut = shelf.write("cut.json", good.substring(4) + good);
    Comb.run("popular", cut).assertFails("line 1", "not one whole JSON object");

    Path western = shelf.write("western.json", "");
    Files.writeString(
        western, line.formatted("a", "café", 1) + line.formatted("a", "cafè", 2), ISO_8859_1);
    Comb.run("popular", western).assertFails("not in UTF-8", "--encoding windows-1252");
    assertThat(Comb.run("popular", western, "--encoding", "windows-1252").column("item"))
        .containsExactly("cafè", "café");

    String dated = "%s, \"date\": {\"$date\": \"%s-01-02T00:00:00Z\"}";
    Path nested =
        shelf.write(
            "nested.json",
            line.formatted("a", "x", dated.formatted(5, 2020))
                + line.formatted("a", "x", dated.formatted(1, 2021)));
    assertThat(Comb.run("popular", nested).column("mean")).containsExactly("1.0");
    Comb.run("popular", shelf.write("liked.json", good + line.formatted("b", "x", true)))
        .assertFails("line 2: the rating 'true' is no number");

    Path late =
        shelf.write("late.json", good.repeat(40_000) + line.formatted("a", "x", "1, \"time\": 2"));
    Comb.run("popular", late).assertFails("lack the key 'time'", "--columns time=-");
    assertThat(Comb.run("popular", late, "--columns", "time=-").column("item"))
        .containsExactly("x");
  }

  @Test
  void jsonLinesKeepTheirLineNumbers() throws IOException {
    Path reviews =
        shelf.write(
            "reviews.json",
            """
        {"asin": "B1", "style": {"user": 1}, "reviewerID": "A1", "overall": 5.0}

        {"overall": "2", "reviewerID": "A\\u0032", "asin": "B1", "text": "a\\nb"}
        {"reviewerID": "A3", "asin": "B
        """);
    Comb.run("popular", reviews).assertFails("line 4", "not one whole JSON object");
    assertThat(Comb.run("popular", reviews, "--max-bad-lines", 1).rows())
        .containsExactly(List.of("1", "B1", "2", "3.5", "B1"));
    Comb.run("popular", shelf.write("all.json", "[{\"user\": 1}]")).assertFails("a JSON array");
    Comb.run("popular", shelf.write("tall.json", "[\n{\"user\": 1}\n]"))
        .assertFails("a JSON array");
    assertThat(Comb.run("recommend", kept("layout/reviews.jsonl")).rows())
        .isNotEmpty()
        .isEqualTo(Comb.run("recommend", kept("clean.csv")).rows());
  }

  @Test
  void mailIsDecoded() throws IOException {
    assertThat(Comb.run("index", kept("links/qp.eml")).column("link"))
        .containsExactlyInAnyOrder(
            "ann@example.org",
            "bo@example.org",
            "maria.lindqvist@example.org",
            "https://example.com/a?x=1",
            "https://example.com/minutes/2026/march/finance-committee?view=full&lang=en");
    String message =
        """
        From cy@example.org Mon Mar  2 10:00:00 2026
        From: cy@example.org
        In-Reply-To: <1@mail.example.org>
        MIME-Version: 1.0
        Content-Type: multipart/mixed; boundary=cut

        --cut
        Content-Type: text/html; charset=iso-8859-1
        Content-Transfer-Encoding: base64

        %s
        --cut
        Content-Type: text/plain

        From www.example.org/plain on
        --cut--

        """
            .formatted(
                Base64.getEncoder()
                    .encodeToString("<a href=\"http://example.org/é\">".getBytes(ISO_8859_1)));
    Outcome index =
        Comb.run("index", shelf.write("inbox", message.repeat(3)), Comb.smallSplits(100, 50));
    assertThat(index.column("link"))
        .containsExactlyInAnyOrder(
            "cy@example.org", "http://example.org/é", "www.example.org/plain");
    assertThat(index.column("count")).containsOnly("3");
  }
}
