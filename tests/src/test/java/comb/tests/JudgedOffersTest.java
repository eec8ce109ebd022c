package comb.tests;

import static comb.tests.DatedRating.DATED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Outcome;
import comb.tests.harness.Served;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** evaluate --offers, which judges a table beside Comb's own offers. */
class JudgedOffersTest {
  @TempDir static Path folder;
  private static Served server;

  @BeforeAll
  static void start() throws Exception {
    server = new Served(folder, "--warehouse", folder.resolve("store"));
  }

  @AfterAll
  static void stop() throws Exception {
    server.stop();
  }

  /** The hits are counted here, from what recommend offers when it is given only the past. */
  @Test
  void evaluateHoldsOutTheLatestTenthAndJudgesOffers() throws IOException {
    List<DatedRating> all = new ArrayList<>(DatedRating.sample());
    all.add(new DatedRating("new", "9", 5, "2026-12-31"));
    all.add(new DatedRating("1", "just out", 5, "2026-12-31"));
    String cut =
        all.stream()
            .map(DatedRating::time)
            .sorted(Comparator.reverseOrder())
            .toList()
            .get(all.size() / 10);
    Set<List<String>> liked =
        all.stream()
            .filter(rating -> rating.time().compareTo(cut) >= 0 && rating.stars() >= 4)
            .map(rating -> List.of(rating.user(), rating.item()))
            .collect(Collectors.toSet());
    Path past =
        DatedRating.file(folder, all.stream().filter(rating -> rating.time().compareTo(cut) < 0));
    long hits =
        server.run("recommend", past, "-n", 3, "--save", "picks", "--format", "tsv").rows().stream()
            .filter(row -> liked.contains(List.of(row.get(0), row.get(5))))
            .count();
    server.sql(
        "CREATE VIEW theirs AS SELECT `user`, item, 10 * rank AS rank, 'old' AS kind FROM picks"
            + " UNION ALL SELECT stack(4, '1', 'never', 1, 'odd', '1', 'just out', 2, 'odd', 'new', '9', 1, 'odd', '1', '9', int(NULL), 'bad')");

    List<Object> job =
        List.of(
            "evaluate",
            DatedRating.file(folder, all.stream()),
            "-n",
            3,
            "--offers",
            "theirs",
            "--offers-where");
    Outcome outcome = server.run(job, "kind = (SELECT max(kind) FROM theirs)");
    assertThat(outcome.err())
        .contains("the rows from " + cut + "T00:00:00Z on", "new users not judged: 1");
    assertThat(outcome.column("method"))
        .containsExactly("learned", "popularity", "recent", "theirs");
    assertThat(outcome.column("hits").get(0)).isEqualTo("" + hits);
    assertThat(outcome.rows().get(3).subList(1, 12))
        .isEqualTo(outcome.rows().get(0).subList(1, 12));

    Outcome odd = server.run(job, "kind = 'odd'");
    assertThat(odd.column("hits").get(3)).isEqualTo("1");
    assertThat(odd.err())
        .contains("missing from --offers: " + (Integer.parseInt(odd.column("users").get(0)) - 1));
    Outcome filled = server.run(job, "kind = 'odd'", "--fill");
    assertThat(filled.column("hits").get(3)).isEqualTo("2");
    assertThat(filled.column("users"))
        .containsOnly("" + liked.stream().map(pair -> pair.get(0)).distinct().count());
    server.run(job, "kind = 'bad'").assertFails("lacks its user, item or rank");
    server.run(job, "kind = 'none'").assertFails("--offers gave no rows");
    server.sql(
        "CREATE VIEW twice AS SELECT * FROM picks UNION ALL SELECT * FROM picks; CREATE VIEW bare AS SELECT item FROM picks");
    server.run("evaluate", DATED, "--offers", "twice").assertFails("--offers-where");
    server.run("evaluate", DATED, "--offers", "twice", "-n", 1).assertFails("--offers-where");
    server.run("evaluate", DATED, "--offers", "bare").assertFails("user, item, rank");
  }

  @Test
  void offersReachUsersWhoseIdsAreNotUtf8() throws IOException {
    String sample = Files.readString(DATED).replaceAll("(?m)^(\\d+),", "é$1,é");
    Path western = Files.writeString(folder.resolve("western.csv"), sample, ISO_8859_1);
    server.run("recommend", western, "--ignore-times", "--save", "western");
    assertThat(server.run("evaluate", western, "--offers", "western").err())
        .contains("held out")
        .doesNotContain("missing from --offers");
  }
}
