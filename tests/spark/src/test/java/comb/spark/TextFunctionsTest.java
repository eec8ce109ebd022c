package comb.spark;

import static comb.spark.Spark.sql;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Outcome;
import comb.tests.harness.RealData;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** The functions over text on Spark, and the manual's statements. */
class TextFunctionsTest {
  @Test
  void theyWorkOnATableWithNulls() {
    String query =
        """
        CREATE TABLE notes (id INT, body VARCHAR(99), word CHAR(9)) USING parquet;
        INSERT INTO notes VALUES (1, 'Café: www.example.org/a', 'Écart'), (2, NULL, NULL), (3, 'none', 'x');
        SELECT id, link, pattern, anagram_key(word), is_anagram(word, array('tracé', 'y'))
        FROM notes
        LATERAL VIEW OUTER find_links(body) links
        LATERAL VIEW OUTER grep_lines(body, array('CAFÉ', 'one'), true, true) found
        ORDER BY id""";
    assertThat(sql(query))
        .containsExactly(
            List.of("1", "www.example.org/a", "CAFÉ", "ACRTÉ", "true"),
            List.of("2", "", "", "", ""),
            List.of("3", "", "", "X", "false"));
  }

  /** The counts are GNU grep's. */
  @Test
  void linesOfPrideAndPrejudice() {
    String query =
        """
        SELECT pattern, count(*) FROM text.`%s` LATERAL VIEW grep_lines(value, array('agreeable', 'Darcy', 'pride')) found
        GROUP BY pattern ORDER BY pattern""";
    assertThat(sql(query.formatted(RealData.file("books/PrideAndPrejudice.txt"))))
        .containsExactly(
            List.of("Darcy", "415"), List.of("agreeable", "59"), List.of("pride", "42"));
  }

  @Test
  void everyFunctionOfTheReferenceIsInstalledAndItsExampleWorks() {
    String page = Spark.read("docs/functions.md");
    assertThat(sql("SHOW USER FUNCTIONS"))
        .map(row -> row.get(0))
        .containsAll(
            Pattern.compile("(?m)(?:^## |^`|`, `)([a-z_]+)(?:$|(?=`))")
                .matcher(page)
                .results()
                .map(name -> name.group(1))
                .toList());
    List<MatchResult> examples =
        Pattern.compile("(?s)```\n> (.*?)\n(.*?)```").matcher(page).results().toList();
    assertThat(examples).hasSizeGreaterThan(5);
    for (MatchResult example : examples) {
      // A struct is shown as JSON.
      String query =
          example.group(1).replace("pair_similarity(x, y)", "to_json(pair_similarity(x, y))");
      assertThat(sql(query)).as(query).isEqualTo(Outcome.parse(example.group(2)));
    }
  }

  @Test
  void theFunctionsCanBeMadePermanent() {
    SparkSession administrator = Spark.SESSION.newSession();
    administrator.conf().set("jar", Spark.JAR.toString());
    sql(administrator, Spark.read("hql/install.hql"));
    assertThat(
            sql(
                Spark.SESSION.newSession(),
                "SELECT anagram_key('Listen'), size(recommend_items(1, 2, 3, 4))"))
        .containsExactly(List.of("EILNST", "0"));
  }
}
