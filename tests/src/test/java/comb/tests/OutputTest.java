package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The formats, and -o. */
class OutputTest {
  private static final String AWKWARD =
      """
      SELECT '=SUM(A1)' AS formula, 'a\\tb\\nc\\\\d, "e"' AS text, -1.5D AS number, '-7' AS id,
        array('x y', 'z"') AS files, array('A', 'B') AS words, CAST(NULL AS INT) AS nothing; -- it's done""";

  @TempDir Path folder;

  @Test
  void tsvEscapes() {
    assertThat(Comb.run("sql", "-e", AWKWARD).out())
        .isEqualTo(
            "formula\ttext\tnumber\tid\tfiles\twords\tnothing\n=SUM(A1)\ta\\tb\\nc\\\\d, \"e\"\t-1.5\t-7\tx y | z\"\tA B\t\n");
  }

  @Test
  void csvGuardsTextButNotNumbers() {
    assertThat(Comb.run("sql", "-e", AWKWARD, "--format", "csv").out())
        .isEqualTo(
            "formula,text,number,id,files,words,nothing\n'=SUM(A1),\"a\tb\nc\\d, \"\"e\"\"\",-1.5,'-7,\"x y | z\"\"\",A B,\n");
  }

  @Test
  void jsonLinesKeepTypes() {
    assertThat(Comb.run("sql", "-e", AWKWARD, "--format", "jsonl").out())
        .isEqualTo(
            """
            {"formula":"=SUM(A1)","text":"a\\tb\\nc\\\\d, \\"e\\"","number":-1.5,"id":"-7","files":["x y","z\\""],"words":["A","B"],"nothing":null}
            """);
  }

  @Test
  void aTerminalGetsATableProgressAndNoEscapeSequencesInAnyFormat() throws IOException {
    Path ratings = Files.writeString(folder.resolve("ratings"), "1,猫,4\n2,猫,3\n1,\033[2J,5\n");
    Outcome table = Comb.runOnTerminal("popular", ratings);
    assertThat(table.out())
        .isEqualTo(
            """
            rank  title      ratings    mean  item
            ----  ---------  -------  ------  ---------
               1  猫               2  3.5000  猫
               2  \\u001B[2J        1  5.0000  \\u001B[2J
            """);
    assertThat(table.err()).contains("comb: step 6 of 6 [");
    assertThat(Comb.runOnTerminal("popular", ratings, "--format", "tsv").out())
        .contains("2\t\\u001B[2J\t1")
        .doesNotContain("\033");
  }

  @Test
  void aFileGetsTheFormatOfItsEndingAndOnlyAWholeResult() throws IOException {
    Path file = folder.resolve("words.CSV");
    assertThat(Comb.run("jumble", Comb.sample("words.txt"), "--solve", "wlo", "-o", file).out())
        .isEmpty();
    assertThat(file).hasContent("letters,count,words\nLOW,2,LOW OWL");

    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Comb.run("sql", "-e", "SELECT 1", "-o", file).assertFails("exists already", "--force");
    Comb.run("sql", "-e", "SELECT 1; SELECT oops", "-o", file, "--force").assertFails("oops");
    assertThat(file).content().contains("LOW OWL");

    assertThat(Comb.run("sql", "-e", "SELECT 1 AS one", "-o", file, "--force").status()).isZero();
    assertThat(file).hasContent("one\n1");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    assertThat(folder.toFile().list()).containsExactly("words.CSV");
  }

  @ParameterizedTest
  @CsvSource({
    "top.json, add --format",
    "top.XLSX, add --format",
    "top.orc, add --format",
    "top.avro, add --format",
    "top.html, add --format",
    "top.csv.gz, leave .gz out",
    "top.zip, leave .zip out"
  })
  void anEndingThatPromisesAnotherFormatIsRefusedBeforeTheJob(String name, String advice) {
    Comb.run("popular", folder.resolve("missing"), "-o", folder.resolve(name))
        .assertFails(name, advice);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void formatOverrulesAnEndingAndAnUnknownOneGetsTsv() {
    Comb.run("sql", "-e", "SELECT 1 AS one", "-o", folder.resolve("a.json"), "--format", "jsonl");
    assertThat(folder.resolve("a.json")).hasContent("{\"one\":1}");
    Comb.run("sql", "-e", "SELECT 1 AS one, 2 AS two", "-o", folder.resolve("json.txt"));
    assertThat(folder.resolve("json.txt")).hasContent("one\ttwo\n1\t2");
  }

  @Test
  void forceNeverReplacesAFolderOrAnInput() throws IOException {
    Path input =
        Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a.txt"), "x\n");
    Path link = Files.createSymbolicLink(folder.resolve("link"), input);
    for (Object path :
        List.of(
            input,
            link,
            "file:" + input,
            input.getParent(),
            folder + "/i?/*.txt",
            folder + "/i*")) {
      Comb.run("index", path, "-o", input, "--force").assertFails("is an input of this job");
    }
    Comb.run("grep", "-f", input, Comb.sample("texts"), "-o", link, "--force")
        .assertFails("is an input of this job");
    Comb.run("sql", "-f", input, "-o", input, "--force").assertFails("is an input of this job");
    Comb.run("index", input, "-o", folder, "--force").assertFails("is a folder");
    Comb.run("index", input, "-o", "/dev/null", "--force").assertFails("is not a regular file");
    Comb.run("index", input, "-o", folder.resolve("no/such.tsv"))
        .assertFails("no such file or folder");
    assertThat(input).hasContent("x");
  }

  @Test
  void aTableFitsTheTerminalByItsTitlesAndBreaksNoNumber() {
    String query =
        "SELECT 'Dr. Strangelove or: How I Learned' AS title, 123456789 AS votes, 'tt0057012' AS item";
    assertThat(Comb.runAtWidth(40, "sql", "-e", query).out())
        .isEqualTo(
            """
        title                   votes  item
        ------------------  ---------  ---------
        Dr. Strangelove o…  123456789  tt0057012
        """);
    String lists =
        Comb.runAtWidth(
                80,
                "similar",
                Comb.sample("ratings.csv"),
                "--items",
                Comb.sample("movies.csv"),
                "-m",
                "Alien (1979)",
                "-k",
                2)
            .out();
    assertThat(lists)
        .hasLineCount(5)
        .contains("The Terminator (1984)", "No room for item, similar_item");
    assertThat(lists.lines()).allMatch(line -> line.length() <= 80);
    assertThat(Comb.runAtWidth(22, "sql", "-e", query).out())
        .endsWith("Dr. Strange…\n  123456789  tt0057012\n");
  }

  /** Only the second query has a column that keeps the result from being binary. */
  @Test
  void aBinaryResultKeepsAwkwardValuesAndItsLimit() {
    String rows =
        """
        \sFROM (SELECT stack(4, 1, '', -9223372036854775807L, double('NaN'), 2, '\\\\N', bigint(NULL), double('-0.0'),
          3, string(NULL), 0L, double(NULL), 4, '猫\\001\\r\\n', 128L, 1e-320D) AS (n, s, b, d)) t""";
    List<String> expected =
        List.of(
            "{'n':1,'s':'','b':-9223372036854775807,'d':'NaN'}",
                "{'n':2,'s':'\\\\N','b':null,'d':-0.0}",
            "{'n':3,'s':null,'b':0,'d':null}", "{'n':4,'s':'猫\\u0001\\r\\n','b':128,'d':1.0E-320}");
    String all = "SELECT n, s, b, d" + rows + " ORDER BY n";
    assertThat(jsonLines(all)).isEqualTo(expected);
    assertThat(jsonLines("SELECT n, s, b, d, true AS t" + rows + " ORDER BY n"))
        .map(line -> line.replace(",'t':true", ""))
        .isEqualTo(expected);
    assertThat(jsonLines(all + " LIMIT 1, 2")).isEqualTo(expected.subList(1, 3));
    assertThat(jsonLines("SELECT max(n) AS n" + rows + " UNION ALL SELECT min(n)" + rows))
        .containsExactlyInAnyOrder("{'n':1}", "{'n':4}");
  }

  private static List<String> jsonLines(String query) {
    Outcome outcome = Comb.run("sql", "--format", "jsonl", "-e", query);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.out().replace('"', '\'').lines().toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"tsv", "jsonl"})
  void aQueryThatFailsWhileItIsReadLeavesOnlyWholeRows(String format) {
    String query =
        """
        CREATE TEMPORARY TABLE numbers AS SELECT posexplode(split(space(29999), ' ')) AS (n, blank);
        SET hive.fetch.task.conversion=more;
        SELECT n, assert_true(n < 25000) AS checked FROM numbers""";
    Outcome outcome = Comb.run("sql", "-e", query, "--format", format);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).contains("19999").endsWith("\n");
  }
}
