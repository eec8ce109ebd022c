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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Help, and misuse. */
class CommandLineTest {
  @Test
  void helpShowsTheScriptsDefaults() {
    assertThat(Comb.run("similar", "--help").out())
        .contains(
            "each item's list (15; for learned 500)",
            "to keep (0.4 for blend, none for learned, else 0)",
            "Examples:");
    assertThat(Comb.runAtWidth(999, "similar", "-h").out())
        .contains("rated both (8; for learned 1)", "co-raters (0; for learned 50)", "rest (0.5)");
    assertThat(Comb.runAtWidth(999, "recommend", "-h").out())
        .contains("(learned)", "rated both (1)", "co-raters (50)");
    assertThat(Comb.run("popular", "-h").out()).contains("to list (10)");
    assertThat(Comb.run("--help").out())
        .contains("grep", "index", "jumble", "popular", "similar", "run", "sql", "serve");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grep",
        "index",
        "jumble",
        "popular",
        "similar",
        "explain",
        "recommend",
        "evaluate"
      })
  void aJobsOwnOptionsComeFirstAndTheHelpFitsTheTerminal(String job) {
    String help = Comb.runAtWidth(80, job, "--help").out().replaceAll("\033\\[\\d+m", "");
    assertThat(help)
        .containsSubsequence(
            "Input:", "--encoding", "Output:", "--save", "--jdbc", "Amazon EMR:", "--emr");
    assertThat(help.lines()).allMatch(line -> line.length() <= 80);
    assertThat(help.contains("html")).isEqualTo(job.equals("similar"));
  }

  @Test
  void noHelpListsWhatItsCommandRefuses() {
    assertThat(Comb.run("sql", "--help").out())
        .contains("--jdbc")
        .doesNotContain("--save", "--partition", "--emr");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          similar r.csv -k many           | 'many' is not a whole number; see comb similar --help
          similar r.csv -l NaN            | 'NaN' is not a number
          similar nowhere.csv -p 0        | --min-co-raters must be a whole number of at least 1, got '0'
          similar nowhere.csv --measure x | --measure must be blend, jaccard, overlap-cosine or learned, got 'x'
          similar                         | RATINGS
          similar nowhere.csv             | nowhere.csv: no such file or folder
          popular r.csv --format xml      | 'xml'
          grep -i                         | give a pattern, as the first argument or with -e TEXT
          grep owl                        | give either PATH
          grep -iA3 owl a.log             | comb grep does not have -A3
          grep -rh owl logs               | comb grep does not have -h
          grep -oE owl a.log              | write --only-matching
          grep -o -e owl a.log            | write --only-matching
          grep -o owl . ..                | write --only-matching
          grep -v --only-matching owl .   | the lines of -v hold no match
          grep -q owl . -o out.tsv        | -q gives no result
          index . --include [a            | '[a' is no glob
          index . --format lines          | only grep has --format lines
          sql                             | give either -e QUERY or -f FILE
          sql -f nowhere.hql              | cannot read nowhere.hql: no such file
          simlar                          | 'simlar'
          index x --jdbc jdbc:mysql://h/d | --jdbc needs a URL such as
          """)
  void misuseGetsOneLine(String line, String message) {
    Comb.run(List.of(line.split(" "))).assertFails(message);
  }

  @Test
  void aJobThatFailsInHiveNamesItsLog() throws IOException {
    Outcome failed = Comb.run("sql", "-e", "SELECT * FROM nothing");
    failed.assertFails("Table not found 'nothing'");
    Path log = Path.of(failed.err().replaceFirst("(?s).*\\(log: (.*)\\)\n", "$1"));
    assertThat(log).content().contains("SemanticException");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(log)))
        .isEqualTo("rw-------");
  }
}
