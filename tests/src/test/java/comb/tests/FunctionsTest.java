package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.hive.Functions;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The functions on ordinary rows, and their reference, which is made from their descriptions. */
class FunctionsTest {
  /** The default after Hive 4.0.1. */
  private static final String NO_FALLBACK = "--hiveconf=hive.cbo.fallback.strategy=NEVER";

  @Test
  void theReferenceIsMadeFromTheDescriptions() throws Exception {
    StringBuilder page =
        new StringBuilder(
            """
            # Functions

            [In your own query](queries.md) shows how to install and use these.
            """);
    List<String> steps = new ArrayList<>();
    for (Description function : described()) {
      if (function.extended().isEmpty()) {
        steps.add("`" + function.name() + "`");
      } else {
        page.append("\n## %s\n\n%s\n".formatted(function.name(), summary(function)));
        page.append("\n```\n%s\n```\n".formatted(named(function, function.extended())));
      }
    }
    page.append(
        "\n## Steps of the tiled queries\n\nIn Hive, `DESCRIBE FUNCTION NAME` explains these:\n\n");
    page.append(String.join(", ", steps)).append('\n');
    Path made = Files.writeString(Comb.HOME.resolve("tests/target/functions.md"), page);
    assertThat(Comb.HOME.resolve("docs/functions.md"))
        .as("copy %s to docs/", made)
        .hasSameTextualContentAs(made);
  }

  @Test
  void theReferencesExamplesGiveWhatTheyShow() {
    List<Description> functions =
        described().stream().filter(each -> !each.extended().isEmpty()).toList();
    assertThat(functions).hasSizeGreaterThan(5);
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
    assertThat(Comb.run("sql", "-e", query, NO_FALLBACK).rows()).containsExactly(List.of("x"));
  }

  @Test
  void aTableFunctionNeedsNoFallbackFromThePlanner() {
    String query =
        "CREATE TEMPORARY TABLE one AS SELECT 'owl www.example.org' AS body;"
            + " SELECT link FROM (SELECT find_links(body) FROM one) links"
            + " UNION ALL SELECT kind FROM one LATERAL VIEW find_links(body) links"
            + " UNION ALL SELECT pattern FROM (SELECT grep_lines(body, 'owl') FROM one) found";
    assertThat(Comb.run("sql", "-e", query, NO_FALLBACK).rows())
        .containsExactlyInAnyOrder(List.of("www.example.org"), List.of("url"), List.of("owl"));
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
          similar_items(1, 2, 3, named_struct('tpo', 4))   | similar_items: the option 'tpo' is not one of measure, top,
          similar_items(1, 2, 3, named_struct('top', 0))   | the option top must be a whole number of at least 1, got '0'
          similar_items(1, 2, 3, 'top=4')   | argument 4 (options) must be a named_struct of simple values, got string
          similar_items(1, 2, NULL)         | events have no ratings to blend
          similar_items(1, 2, 'five')       | the rating 'five' is no number in the row of user '1' and item '2'
          similar_items(array(1), 2, 3)     | argument 1 (user) must be a string or a number, got array<int>
          similar_items(1, 2, 3, named_struct('count', 4)) | the option 'count' is not one of
          recommend_items(1, 2, 3, named_struct('count', 4)) | argument 4 (time) must be a number, a string or a time
          recommend_items(1, 2, 3)          | recommend_items: argument 4 (time) is missing
          recommend_items(1, 2, 3, '3/4/21') | the time '3/4/21' is neither a plain number nor an ISO date in the row of user '1'
          recommend_items(1, 2, 3, 4, named_struct('count', 0)) | the option count must be a whole number of at least 1
          cut_tiles(1, binary('a'), 1001)   | argument 3 (tiles) must be from 1 to 1000
          pack_ratings(binary('a'))         | is not a block of ratings
          pair_similarity('4', 5)           | pair_similarity: argument 1 (x) must be a number, got string
          pair_similarity(4, 5, 2)          | weight must be from 0 to 1
          pair_similarity(4, double('NaN')) | the rating y of pair_similarity 'NaN' is no number
          """)
  void aBadArgumentIsNamed(String call, String message) {
    Comb.run("sql", "-e", "SELECT " + call).assertFails(message);
  }

  private static List<Description> described() {
    return Functions.PUBLIC.stream().map(each -> each.getAnnotation(Description.class)).toList();
  }

  private static String summary(Description function) {
    return "`" + named(function, function.value()).replaceFirst(" - ", "`: ");
  }

  private static String named(Description function, String text) {
    return text.replace("_FUNC_", function.name());
  }
}
