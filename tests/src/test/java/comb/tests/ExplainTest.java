package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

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

/** explain, beyond its golden cases. */
class ExplainTest {
  private static final List<Object> SAMPLE =
      List.of(Comb.sample("ratings.csv"), "--items", Comb.sample("movies.csv"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --top=15           | is in the list of Alien (1979): it has enough co-raters, a high enough score, and place 2 of
          --min-co-raters=18 | is not in the list of Alien (1979): they have only 17 of the 18 co-raters
          --min-score=0.9    | is not in the list of Alien (1979): their score is below 0.9
          """)
  void explainSaysWhy(String option, String reason) {
    Outcome outcome = Comb.run("explain", SAMPLE, "-m", "alien (1979)", "-m", 4, option);
    assertThat(outcome.out())
        .contains("The Terminator (1984) " + reason, "score        0.8708")
        .doesNotContain("\033");
  }

  @Test
  void explainShadesBandsAndKeepsTitlesText(@TempDir Path folder) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int user = 0; user < 20; user++) {
      text.append("%d,a,%d\n%d,b,%d\n".formatted(user, user, user, Math.min(user, 15)));
    }
    Path ratings = Files.writeString(folder.resolve("r.csv"), text + "x,c,1\nx,a,1\ny,d,1\n");
    Path items = Files.writeString(folder.resolve("i.csv"), "a,Red\033[31m\n");
    String card =
        Comb.runOnTerminal("explain", ratings, "--items", items, "-m", "a", "-m", "b").out();
    assertThat(card).contains("Red\\u001B[31m (down)", "48;5;19m   2 \033[0m");
    assertThat(card.replaceAll("\033\\[[\\d;]*m", "").replaceAll(" +", " "))
        .contains("0+ 2+ 4+ 6+ 8+ 10+ 12+ 14+ 16+ 18+\n 18+ . . . . . . . 2 . .\n");
    // 1 of the 21 users who rated either.
    assertThat(Comb.run("explain", ratings, "-m", "c", "-m", "a", "--measure", "jaccard").out())
        .contains("score        0.0476")
        .doesNotContain("correlation");
    assertThat(Comb.run("explain", ratings, "-m", "d", "-m", "a").out())
        .contains("co-raters    0", "nobody rated both");
  }
}
