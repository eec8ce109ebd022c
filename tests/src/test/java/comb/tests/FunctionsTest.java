package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.Home;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.Description;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The functions on ordinary rows, and their reference, which is made from their descriptions. */
class FunctionsTest {
  private static final Pattern REGISTRATION =
      Pattern.compile("CREATE TEMPORARY FUNCTION (\\w+) AS '([\\w.]+)'");

  @Test
  void theReferenceIsMadeFromTheDescriptions() throws Exception {
    StringBuilder page =
        new StringBuilder(
            """
            # Functions

            `comb sql` and `comb serve` have these functions ready. In a Hive session of your own, run
            `hql/functions.hql` with the variable `jar`. This page is made from the functions' `@Description`s.
            """);
    List<Description> own = registered(Stream.of(Home.script("functions.hql")));
    for (Description function : own) {
      page.append(
          "\n## %s\n\n%s\n\n```\n%s\n```\n"
              .formatted(function.name(), summary(function), named(function, function.extended())));
    }
    page.append(
        "\n## Inside the scripts\n\nThese may change with the scripts that register them.\n\n");
    for (Description function : registered(Files.list(Comb.HOME.resolve("hql")))) {
      if (!own.contains(function)) {
        page.append("- ").append(summary(function)).append('\n');
      }
    }
    Path made = Files.writeString(Comb.HOME.resolve("tests/target/functions.md"), page);
    assertThat(Comb.HOME.resolve("docs/functions.md"))
        .as("copy %s to docs/", made)
        .hasSameTextualContentAs(made);
  }

  @Test
  void theReferencesExamplesGiveWhatTheyShow() throws Exception {
    List<Description> functions = registered(Stream.of(Home.script("functions.hql")));
    assertThat(functions).isNotEmpty();
    for (Description function : functions) {
      String[] example = named(function, function.extended()).split("\n", 2);
      assertThat(Comb.run("sql", "-e", example[0].substring("> ".length())).rows())
          .isEqualTo(Outcome.parse(example[1]));
    }
  }

  @Test
  void theyWorkOnATableOfYourOwnWithNullsAndEveryStringType() {
    String query =
        """
        CREATE TEMPORARY TABLE notes (id INT, body VARCHAR(99), word CHAR(9)) STORED AS ORC;
        INSERT INTO notes VALUES (1, 'Café: www.example.org/a', 'Écart'), (2, NULL, NULL), (3, 'none', 'x');
        SELECT id, link, pattern, anagram_key(word), is_anagram(word, 'tracé')
        FROM notes
        LATERAL VIEW OUTER find_links(body) links
        LATERAL VIEW OUTER grep_lines(body, array('CAFÉ', 'one'), true, true) found
        ORDER BY id""";
    assertThat(Comb.run("sql", "-e", query).rows())
        .containsExactly(
            List.of("1", "www.example.org/a", "CAFÉ", "ACRTÉ", "true"),
            List.of("2", "", "", "", ""),
            List.of("3", "", "", "X", "false"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "explode(array('owl', 'x')) found AS pattern",
        "grep_lines(body, array('owl', 'x')) found"
      })
  void aConditionOnBothSidesOfALateralViewHolds(String view) {
    String query =
        "CREATE TEMPORARY TABLE two AS SELECT 'owl x' AS body; SELECT pattern FROM two LATERAL VIEW "
            + view
            + " WHERE instr(body, pattern) > 2";
    assertThat(Comb.run("sql", "-e", query).rows()).containsExactly(List.of("x"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          anagram_key(array(1))             | anagram_key: argument 1 (word) must be a string, got array<int>
          anagram_key('a', 'b')             | anagram_key: takes at most 1 argument, got 2
          find_links(7)                     | find_links: argument 1 (text) must be a string, got int
          grep_lines('a')                   | grep_lines: argument 2 (patterns) is missing
          grep_lines('a', 'b', 'i')         | grep_lines: argument 3 (ignore_case) must be a boolean, got string
          grep_lines('a', '(', false, false, true) | '('
          is_anagram('a', string(rand()))   | is_anagram: argument 2 (scrambles) must be a constant
          pair_similarity('4', 5)           | pair_similarity: argument 1 (x) must be a number, got string
          pair_similarity(4, 5, 2)          | weight must be from 0 to 1
          pair_similarity(4, double('NaN')) | pair_similarity: the rating 'NaN' is no number
          """)
  void aBadArgumentIsNamed(String call, String message) {
    Comb.run("sql", "-e", "SELECT " + call).assertFails(message);
  }

  private static List<Description> registered(Stream<Path> scripts) throws Exception {
    Map<String, Description> functions = new TreeMap<>();
    try (scripts) {
      for (Path script : scripts.toList()) {
        for (Matcher found = REGISTRATION.matcher(Files.readString(script)); found.find(); ) {
          functions.put(
              found.group(1), Class.forName(found.group(2)).getAnnotation(Description.class));
          assertThat(functions.get(found.group(1)).name()).isEqualTo(found.group(1));
        }
      }
    }
    return List.copyOf(functions.values());
  }

  private static String summary(Description function) {
    return "`" + named(function, function.value()).replaceFirst(" - ", "`: ");
  }

  private static String named(Description function, String text) {
    return text.replace("_FUNC_", function.name());
  }
}
