package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.RealData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** evaluate's cuts and verdicts, beyond its golden cases. */
class EvaluateTest {
  /** The hits of full EASE on the same split are from tests/bench/peers/ease.py. */
  @ParameterizedTest
  @CsvSource({
    "ml-1m, 18783, 0.97",
    "ml-100k, 2579, 0.97",
    "ml-latest-small, 1431, 0.95",
    "movietweetings, 1791, 0.97"
  })
  void theDefaultsComeNearTheBestLinearModel(
      String name, int ease, double share, @TempDir Path folder) throws IOException {
    StringBuilder split = new StringBuilder("user,item,rating,time\n");
    for (String line : Files.readAllLines((Path) RealData.movies(name).get(0))) {
      String[] fields = line.split("::|\t|,", -1);
      if (Character.isDigit(line.charAt(0))) {
        CRC32 hash = new CRC32();
        hash.update((fields[0] + "," + fields[1]).getBytes(StandardCharsets.UTF_8));
        split.append(
            String.join(
                ",", fields[0], fields[1], fields[2], hash.getValue() % 5 == 0 ? "1\n" : "0\n"));
      }
    }
    List<List<String>> rows =
        Comb.run(
                "evaluate", Files.writeString(folder.resolve("split.csv"), split), "--test-from", 1)
            .rows();
    assertThat(rows).extracting(row -> row.get(0)).containsExactly("learned", "popularity");
    assertThat(Double.parseDouble(rows.get(0).get(10))).isGreaterThan(share * ease);
    // The intervals of the hit rates do not even meet.
    assertThat(Double.parseDouble(rows.get(0).get(2)))
        .isGreaterThan(Double.parseDouble(rows.get(1).get(3)));
  }

  @Test
  void inTimeOrderTheDefaultsBeatTheRecentBestsellersAndThoseBeatTheOld() {
    Outcome outcome = Comb.run("evaluate", RealData.movies("ml-100k"));
    assertThat(outcome.column("method")).containsExactly("learned", "popularity", "recent");
    List<Integer> hits = outcome.column("hits").stream().map(Integer::valueOf).toList();
    assertThat(hits.get(2)).isStrictlyBetween(hits.get(1), hits.get(0));
  }

  @Test
  void anOutlierDoesNotSetWhatIsLikedAndABotShows(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("r.csv"),
            Files.readString(Comb.sample("ratings.csv"))
                + "x,1,5000\nx,2,5000\nx,3,5000\n"
                + "bot,1,1\n".repeat(1200));
    Outcome outcome = Comb.run("evaluate", file);
    assertThat(outcome.err())
        .contains(
            "rating of at least 4.0",
            outcome.column("users").get(0) + " users were judged",
            "the most rows for one user are 1,200, for 'bot'");
    Comb.run("evaluate", file, "--liked", 4000).assertFails("a verdict needs 20");
  }

  /**
   * Everyone has a before the cut, and 30 have b too. After it, 25 others take b, and all take a
   * again.
   */
  @Test
  void aCutByTimeJudgesOnlyWhatIsNew(@TempDir Path folder) throws IOException {
    StringBuilder events = new StringBuilder("user,item,time\n");
    for (int user = 0; user < 70; user++) {
      events.append("%1$d,a,2026-01-01\n%1$d,a,2026-02-01\n".formatted(user));
      events.append(
          user < 55 ? user + ",b,2026-" + (user < 30 ? "01-31T23:59:59\n" : "02-01\n") : "");
    }
    Path file = Files.writeString(folder.resolve("e.csv"), events);
    Outcome outcome = Comb.run("evaluate", file, "--test-from", "2026-02-01");
    assertThat(outcome.column("users")).containsExactly("25", "25", "25");
    assertThat(outcome.column("hits")).containsExactly("25", "25", "25");
    Comb.run("evaluate", file, "--test-from", "2020-01-01")
        .assertFails("only 0 users", "--test-from");
    Comb.run("evaluate", file, "--test-from", "May")
        .assertFails("--test-from must be a number, or a date");
  }
}
