package comb.tests;

import static comb.tests.DatedRating.DATED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.Served;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What times do to recommend, evaluate and popular. */
class TimeModelTest {
  private static final String TREND = "(liked lately)";

  @TempDir static Path folder;
  private static Served server;
  private static List<DatedRating> sample;

  @BeforeAll
  static void start() throws Exception {
    server = new Served(folder, "--warehouse", folder.resolve("store"));
    sample = DatedRating.sample();
  }

  @AfterAll
  static void stop() throws Exception {
    server.stop();
  }

  private static Path file(Stream<?> rows) throws IOException {
    return DatedRating.file(folder, rows);
  }

  private static double vote(DatedRating rating) {
    double highest =
        sample.stream()
            .filter(other -> other.user().equals(rating.user()))
            .mapToDouble(DatedRating::stars)
            .max()
            .orElseThrow();
    return Math.pow(rating.stars() / highest, 2);
  }

  /** Each item's faded votes, as the manual defines them. */
  private static Map<String, Double> recentVotes() {
    Map<String, Double> recent = new HashMap<>();
    for (DatedRating rating : sample) {
      double later =
          sample.stream()
              .mapToDouble(other -> (1 + Math.signum(other.time().compareTo(rating.time()))) / 2)
              .sum();
      double faded =
          vote(rating)
              * Math.max(
                  Math.pow(0.5, later / sample.size() / 0.02), (1 - later / sample.size()) / 1e4);
      recent.merge(rating.item(), faded, Double::sum);
    }
    return recent;
  }

  /**
   * Its liking, times the mean of what the places of its time get, if one is among the first 15.
   */
  private static double shareOfLatest(DatedRating rating, List<DatedRating> own) {
    long later = own.stream().filter(other -> other.time().compareTo(rating.time()) > 0).count();
    long ties = own.stream().filter(other -> other.time().equals(rating.time())).count();
    return later >= 15
        ? 0
        : LongStream.range(later, later + ties).mapToDouble(place -> Math.pow(0.85, place)).sum()
            / ties
            * Math.sqrt(vote(rating));
  }

  /** For the items that the user has not rated, as a share of the highest. */
  private static Map<String, Double> sums(
      List<DatedRating> own, List<List<String>> lists, ToDoubleFunction<DatedRating> vote) {
    Map<String, Double> sums = new HashMap<>();
    for (DatedRating rating : own) {
      double amount = vote.applyAsDouble(rating);
      lists.stream()
          .filter(pair -> pair.get(7).equals(rating.item()))
          .forEach(
              pair ->
                  sums.merge(pair.get(8), amount * Double.parseDouble(pair.get(2)), Double::sum));
    }
    own.forEach(rating -> sums.remove(rating.item()));
    double highest = Collections.max(sums.values());
    sums.replaceAll((item, sum) -> Math.max(0, sum) / highest);
    return sums;
  }

  @Test
  void scoresAndReasonsFollowTheManual() throws IOException {
    Path file = file(sample.stream());
    List<List<String>> lists = server.run("similar", file, "--measure", "learned").rows();
    Map<String, Double> recent = recentVotes();
    double all = recent.values().stream().reduce(0.0, Double::sum);
    double meanVote = sample.stream().mapToDouble(TimeModelTest::vote).average().orElseThrow();
    Map<String, double[]> votesOf = new HashMap<>();
    sample.forEach(
        rating -> votesOf.merge(rating.item(), new double[] {vote(rating)}, ArrayUtils::addAll));
    List<List<String>> rows = server.run("recommend", file, "-n", 99).rows();
    assertThat(rows).hasSizeGreaterThan(1500);
    for (List<String> row : rows) {
      String item = row.get(5);
      List<DatedRating> own =
          sample.stream().filter(rating -> rating.user().equals(row.get(0))).toList();
      double depth = Math.sqrt(own.size() / 20.0);
      double personal =
          depth * Math.pow(sums(own, lists, TimeModelTest::vote).get(item), 2)
              + 1.5 * sums(own, lists, rating -> shareOfLatest(rating, own)).get(item);
      double[] votes = votesOf.get(item);
      double now = recent.get(item) / all;
      double ever = votes.length / (double) sample.size();
      double trust = all / (all + 100);
      boolean isLiked = now >= 1 / 30.0;
      double hit = isLiked ? trust * now / (0.015 + 3 / 30.0) : 0;
      double liking = (Arrays.stream(votes).sum() + 5 * meanVote) / (votes.length + 5) / meanVote;
      double rise = Math.pow((now + 1 / 60.0) / (ever + 1 / 60.0), trust);
      personal *= Math.pow(rise, 0.25);
      double score =
          personal + 0.6 * hit * liking * liking / depth + Math.sqrt(hit) * rise * own.size() / 400;
      assertThat(isLiked || personal > 0).isTrue();
      assertThat(Double.parseDouble(row.get(3))).isCloseTo(score, within(1e-4));
      assertThat(row.get(4).endsWith(TREND))
          .as(row.toString())
          .isEqualTo(isLiked && personal < score / 2);
      assertThat(row.get(6).isEmpty()).as(row.toString()).isEqualTo(personal < score / 20);
    }
    assertThat(rows)
        .extracting(row -> row.get(4))
        .anyMatch(because -> because.endsWith(TREND))
        .anyMatch(because -> !because.contains(TREND));
    assertThat(server.run("recommend", file, "-n", 3).rows())
        .isEqualTo(rows.stream().filter(row -> Integer.parseInt(row.get(1)) <= 3).toList());
  }

  @Test
  void aUserWhoSharesNoItemGetsWhatIsLikedLatelyAndNothingElse() throws IOException {
    Path file = file(Stream.concat(sample.stream(), Stream.of("loner,rare,5,2000-01-01")));
    Map<String, Double> recent = recentVotes();
    double average = recent.values().stream().reduce(0.0, Double::sum) / (recent.size() + 1);
    Outcome outcome = server.run("recommend", file, "--user", "loner", "-n", 99);
    assertThat(outcome.column("item"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            recent.keySet().stream().filter(item -> recent.get(item) >= average).toList());
    assertThat(outcome.column("because")).containsOnly(TREND);
    assertThat(outcome.column("because_items")).containsOnly("");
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
        server.run(
            "recommend", file(Stream.concat(sample.stream(), own)), "--user", "fan", "-n", 3);
    assertThat(outcome.column("because_items")).hasSize(3).containsOnly("13");
  }

  @Test
  void theRecentBestsellersAreListedAndFill() throws IOException {
    Path file = file(sample.stream());
    Map<String, Double> recent = recentVotes();
    List<String> expected =
        recent.keySet().stream()
            .sorted(Comparator.comparing(item -> -recent.get(item)))
            .limit(10)
            .toList();
    assertThat(server.run("popular", file, "--recent").column("item"))
        .isEqualTo(expected)
        .isNotEqualTo(server.run("popular", file).column("item"));
    Outcome stranger = server.run("recommend", file, "--user", "new", "--fill");
    assertThat(stranger.column("item")).isEqualTo(expected);
    assertThat(stranger.column("because")).startsWith(TREND, TREND, TREND);
    server
        .run("popular", Comb.sample("ratings.csv"), "--recent")
        .assertFails("needs times that differ");
  }

  /** More times than the timeline has buckets, and many that tie. */
  @Test
  void neitherTheOrderOfTheRowsNorTheTilingNorATableChangesAByte() throws IOException {
    Random random = new Random(3);
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < 20_000; row++) {
      int user = random.nextInt(800);
      rows.add(
          "%d,%d,%d,%d"
              .formatted(
                  user,
                  random.nextInt(1 + random.nextInt(300)),
                  1 + random.nextInt(5),
                  1000 * user + random.nextInt(12)));
    }
    Path file = file(rows.stream());
    server.sql(
        "CREATE TABLE log (`user` INT, item INT, rating INT, `time` INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';"
            + " LOAD DATA LOCAL INPATH '"
            + file
            + "' INTO TABLE log");
    Collections.shuffle(rows, random);
    for (String job : List.of("recommend", "evaluate")) {
      assertThat(server.run(job, file, "--fill").rows())
          .isNotEmpty()
          .isEqualTo(
              Comb.run(
                      job,
                      file(rows.stream()),
                      "--fill",
                      "--tiles",
                      3,
                      Comb.smallSplits(60_000, 9000))
                  .rows())
          .isEqualTo(
              server.run(job, "--table", "log", "--where", "item IS NOT NULL", "--fill").rows());
    }
  }

  @Test
  void withoutTimesThatDifferTasteIsAll() throws IOException {
    Path plain = Comb.sample("ratings.csv");
    Path equal =
        file(
            sample.stream()
                .map(rating -> new DatedRating(rating.user(), rating.item(), rating.stars(), "7")));
    assertThat(server.run("recommend", plain, "--fill").rows())
        .isEqualTo(server.run("recommend", equal, "--fill").rows())
        .isEqualTo(server.run("recommend", DATED, "--fill", "--ignore-times").rows())
        .isNotEqualTo(server.run("recommend", DATED, "--fill").rows());
    assertThat(server.run("evaluate", plain).rows())
        .hasSize(2)
        .isEqualTo(server.run("evaluate", equal).rows())
        .isEqualTo(server.run("evaluate", DATED, "--seed", 1).rows());
  }

  @Test
  void oldVotesKeepTheirOrderAndNoCutTakesMostRows() throws IOException {
    assertThat(
            server
                .run(
                    "popular",
                    file(Stream.of("u,a,5,1", "u,b,5,2", "u,c,5,3", "u,d,5,4")),
                    "--recent")
                .column("item"))
        .containsExactly("d", "c", "b", "a");
    Path twoDays =
        file(
            sample.stream()
                .map(
                    rating ->
                        new DatedRating(
                            rating.user(),
                            rating.item(),
                            rating.stars(),
                            rating.item().equals("1") ? "1" : "2")));
    assertThat(server.run("evaluate", twoDays).err()).contains("a random fifth was held out");
  }

  @Test
  void aRowWithoutATimeIsTheOldestAndARepeatCountsAsItsLatest() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("events.csv"),
            "user,item,time\na,tea,9\na,tea,1\nb,jam,5\nc,jam,4\nd,oil,\ne,oil,soon\nf,oil,\n");
    Outcome outcome = server.run("popular", file, "--recent");
    assertThat(outcome.column("item")).containsExactly("tea", "jam", "oil");
    assertThat(outcome.err()).contains("rows whose time is no number or ISO date: 3");
    Path american = file(Stream.of("a,tea,5,1/2/2026", "a,jam,5,1/3/2026"));
    assertThat(server.run("recommend", american).err()).contains("no number or ISO date: 2");
  }

  @Test
  void savedListsKeepTheirBestsellersForOneBasket() throws IOException {
    server.run("similar", DATED, "--measure", "learned", "--save", "lists", "--partition", "dt=1");
    server.run(
        "similar",
        Comb.sample("ratings.csv"),
        "--measure",
        "learned",
        "--save",
        "lists",
        "--partition",
        "dt=2");
    server.sql(
        "CREATE VIEW first AS SELECT * FROM lists WHERE dt = '1'; CREATE TABLE copied AS SELECT * FROM first");
    Path basket = file(Files.readAllLines(DATED).stream().filter(line -> line.startsWith("7,")));
    List<Object> users = List.of("--user", 7, "--user", "new", "--fill");
    List<Object> job = List.of("recommend", basket, users, "--lists");

    assertThat(server.run("recommend", DATED, users).rows())
        .hasSize(20)
        .isEqualTo(server.run(job, "lists", "--lists-where", "dt = '1'").rows())
        .isEqualTo(server.run(job, "first").rows());
    assertThat(server.run("recommend", Comb.sample("ratings.csv"), users).rows())
        .isEqualTo(server.run(job, "lists", "--lists-where", "dt = '2'").rows())
        .isEqualTo(server.run(job, "first", "--ignore-times").rows());
    assertThat(server.run(job, "copied", "--measure", "learned").err())
        .contains("come without their bestsellers");
  }
}
