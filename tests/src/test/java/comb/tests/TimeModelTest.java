package comb.tests;

import static comb.tests.DatedRating.DATED;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.Served;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How recommend, evaluate and popular read times, and what saved lists keep of them. */
class TimeModelTest {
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
    assertThat(outcome.err()).contains("rows without a number or ISO date for their time: 3");
    Path american = file(Stream.of("a,tea,5,1/2/2026", "a,jam,5,1/3/2026"));
    assertThat(server.run("recommend", american).err()).contains("ISO date for their time: 2");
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
