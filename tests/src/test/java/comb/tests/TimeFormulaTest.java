package comb.tests;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** That the rows of ratings with times are those of {@link TimeFormula}. */
class TimeFormulaTest {
  private static final String TREND = "(liked lately)";

  @TempDir Path folder;
  private static List<DatedRating> sample;

  @BeforeAll
  static void readSample() throws IOException {
    sample = DatedRating.sample();
  }

  private Path file(Stream<?> rows) throws IOException {
    return DatedRating.file(folder, rows);
  }

  @Test
  void scoresAndReasonsFollowTheManual() throws IOException {
    // Little is known of this item, so the trend is most of some of the newcomer's scores.
    List<DatedRating> ratings = new ArrayList<>(sample);
    ratings.add(new DatedRating("7", "rare", 2, "2000-01-01"));
    ratings.add(new DatedRating("newcomer", "rare", 5, "2000-01-01"));
    // A vote of zero makes no pair, whether it comes first or last.
    ratings.add(new DatedRating("critic", "1", 0, "2030-01-01"));
    ratings.add(new DatedRating("critic", "13", 5, "2030-01-02"));
    ratings.add(new DatedRating("critic", "2", 0, "2030-01-03"));
    List<List<String>> rows = checkedRows(ratings, 0.01);
    assertThat(rows).hasSizeGreaterThan(1500);
    assertThat(rows)
        .extracting(row -> row.get(4))
        .anyMatch(because -> because.endsWith("rare | " + TREND))
        .anyMatch(because -> !because.contains(TREND));
    assertThat(Comb.run("recommend", file(ratings.stream()), "-n", 3).rows())
        .isEqualTo(rows.stream().filter(row -> Integer.parseInt(row.get(1)) <= 3).toList());
  }

  @Test
  void companionsComeFromTheLatest40000RowsAndAnItemKeepsAHundred() throws IOException {
    List<DatedRating> ratings = new ArrayList<>(sample);
    for (int row = 0; row < 139_200; row++) {
      ratings.add(
          new DatedRating("u" + row, "filler", 5, row < 100_000 ? "2000-01-01" : "2030-01-01"));
    }
    for (int item = 0; item < 110; item++) {
      ratings.add(new DatedRating("h" + item, "hub", 5, "2031-01-01"));
      // The later it came, the fresher its pair.
      ratings.add(
          new DatedRating("h" + item, "spoke-with-a-long-id-" + item, 4, 2032 + item + "-01-01"));
    }
    List<String> users = List.of("7", "12", "40", "99", "h0");
    assertThat(checkedRows(ratings, 0.1, users.stream().map(user -> "--user=" + user).toList()))
        .extracting(row -> row.get(0))
        .containsAll(users);
  }

  /** The rows of recommend, whose scores must be within this percentage. */
  private List<List<String>> checkedRows(List<DatedRating> ratings, double error, Object... options)
      throws IOException {
    Path file = file(ratings.stream());
    Map<List<String>, Double> weights =
        Comb.run("similar", file, "--measure", "learned").rows().stream()
            .collect(toMap(row -> row.subList(7, 9), row -> Double.valueOf(row.get(2))));
    TimeFormula formula = new TimeFormula(ratings);
    List<List<String>> rows = Comb.run("recommend", file, "-n", 199, List.of(options)).rows();
    for (List<String> row : rows) {
      Map<String, Double> parts = formula.personal(row.get(0), row.get(5), weights);
      double personal = parts.values().stream().reduce(0.0, Double::sum);
      double score = personal + formula.trend(row.get(0), row.get(5));
      assertThat(score).isPositive();
      assertThat(Double.parseDouble(row.get(3))).isCloseTo(score, withinPercentage(error));
      assertThat(row.get(4).endsWith(TREND)).as(row.toString()).isEqualTo(personal < score / 2);
      assertThat(row.get(6))
          .as(row.toString())
          .isEqualTo(personal < score / 20 ? "" : reasons(parts));
    }
    return rows;
  }

  private static String reasons(Map<String, Double> parts) {
    double most = Collections.max(parts.values());
    return parts.keySet().stream()
        .filter(own -> parts.get(own) >= most / 4)
        .sorted(Comparator.comparing(own -> -parts.get(own)))
        .limit(3)
        .collect(joining(" | "));
  }

  @Test
  void aUserWhoSharesNoItemGetsWhatIsLikedLatelyAndNothingElse() throws IOException {
    List<DatedRating> ratings = new ArrayList<>(sample);
    ratings.add(new DatedRating("loner", "rare", 5, "2000-01-01"));
    assertThat(trendFor("loner", ratings)).hasSizeGreaterThan(5);
  }

  @Test
  void aHistoryCountsUpTo500ItemsAndOnlyAThousandItemsTrend() throws IOException {
    List<DatedRating> ratings = new ArrayList<>();
    for (int item = 0; item < 20_000; item++) {
      ratings.add(new DatedRating(item < 900 ? "regular" : "u" + item, "old" + item, 5, "1"));
    }
    // The items with the highest ids have two raters, so a cut by id alone would lose them.
    for (int user = 1000; user < 2300; user++) {
      ratings.add(new DatedRating("u" + user, "new" + (user < 2200 ? user : user - 100), 5, "2"));
    }
    assertThat(trendFor("regular", ratings)).hasSize(1000).startsWith("new2100");
  }

  @Test
  void theLikingOfAnItemWithFarHigherRatingsThanOthersIsCapped() throws IOException {
    List<DatedRating> plays = new ArrayList<>();
    for (DatedRating rating : sample) {
      double count = rating.item().equals("13") ? 1000 : rating.stars();
      plays.add(new DatedRating(rating.user(), rating.item(), count, rating.time()));
    }
    plays.add(new DatedRating("loner", "rare", 5, "2000-01-01"));
    assertThat(trendFor("loner", plays)).contains("13");
  }

  /** Gives the items that are offered, which must be just those with a trend, in its order. */
  private List<String> trendFor(String user, List<DatedRating> ratings) throws IOException {
    TimeFormula formula = new TimeFormula(ratings);
    Outcome outcome = Comb.run("recommend", file(ratings.stream()), "--user", user, "-n", 2000);
    assertThat(outcome.column("item"))
        .containsExactlyElementsOf(
            formula.bestsellers.stream()
                .filter(item -> formula.trend(user, item) > 0)
                .sorted(Comparator.comparing(item -> -formula.trend(user, item)))
                .toList());
    for (List<String> row : outcome.rows()) {
      assertThat(Double.parseDouble(row.get(3)))
          .isCloseTo(formula.trend(user, row.get(5)), withinPercentage(0.01));
    }
    assertThat(outcome.column("because")).containsOnly(TREND);
    assertThat(outcome.column("because_items")).containsOnly("");
    return outcome.column("item");
  }

  @Test
  void whatWasJustDislikedCountsLessThanWhatWasLikedBefore() throws IOException {
    // Alien, Aliens and The Terminator come last, but only Toy Story was liked.
    Stream<String> own =
        Stream.of(
            "fan,13,5,2026-01-01",
            "fan,1,0.5,2026-01-02",
            "fan,2,0.5,2026-01-03",
            "fan,4,0.5,2026-01-04");
    Outcome outcome =
        Comb.run("recommend", file(Stream.concat(sample.stream(), own)), "--user", "fan", "-n", 3);
    assertThat(outcome.column("because_items")).hasSize(3).containsOnly("13");
  }

  @Test
  void theRecentBestsellersAreListedAndFill() throws IOException {
    Path file = file(sample.stream());
    List<String> expected = new TimeFormula(sample).bestsellers.subList(0, 10);
    assertThat(Comb.run("popular", file, "--recent").column("item"))
        .isEqualTo(expected)
        .isNotEqualTo(Comb.run("popular", file).column("item"));
    Outcome stranger = Comb.run("recommend", file, "--user", "new", "--fill");
    assertThat(stranger.column("item")).isEqualTo(expected);
    assertThat(stranger.column("because")).startsWith(TREND, TREND, TREND);
    Comb.run("popular", Comb.sample("ratings.csv"), "--recent")
        .assertFails("needs times that differ");
  }
}
