package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.similarity.Reference;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** recommend, beyond its golden cases. */
class RecommendTest {
  private static final List<Object> SAMPLE =
      List.of(Comb.sample("ratings.csv"), "--items", Comb.sample("movies.csv"));

  @Test
  void votesFollowTheManualOnAScaleAroundZeroAtAnyTiling(@TempDir Path folder) throws IOException {
    Random random = new Random(4);
    Reference reference = new Reference(random, Reference.Scale.AROUND_ZERO, 60, 25);
    Path file = Files.writeString(folder.resolve("ratings.tsv"), reference.text(random));
    List<Object> job =
        List.of(
            "recommend", file, "--measure", "blend", "-l", -1, "-k", 99, "-n", 99, "--shrink", 3);
    Outcome whole = Comb.run(job);
    assertThat(Comb.run(job, "--tiles", 4, Comb.smallSplits(2000, 300))).isEqualTo(whole);

    Map<List<String>, Double> expected = votes(reference);
    assertThat(expected).hasSizeGreaterThan(500);
    assertThat(whole.rows())
        .extracting(row -> List.of(row.get(0), row.get(5)))
        .containsExactlyInAnyOrderElementsOf(expected.keySet());
    for (List<String> row : whole.rows()) {
      assertThat(Double.parseDouble(row.get(3)))
          .isCloseTo(expected.get(List.of(row.get(0), row.get(5))), within(1e-9));
    }
    assertThat(whole.rows())
        .isSortedAccordingTo(
            Comparator.comparing((List<String> row) -> row.get(0))
                .thenComparing(row -> -Double.parseDouble(row.get(3))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"learned", "jaccard"})
  void aReturnedItemIsNeitherAVoteNorAHit(String measure, @TempDir Path folder) throws IOException {
    StringBuilder log =
        new StringBuilder("user,item,strength,time\nsorry,tea,5,1\nsorry,tea,-5,2\n");
    for (int user = 0; user < 30; user++) {
      log.append(
          "old%1$d,tea,1,1\nold%1$d,jam,1,1\nnew%1$d,tea,1,1\nnew%1$d,jam,5,3\n".formatted(user));
      log.append(user < 8 ? "new" + user + ",jam,-5,4\n" : "");
    }
    List<Object> input =
        List.of(Files.writeString(folder.resolve("log.csv"), log), "--measure", measure);

    assertThat(Comb.run("recommend", input, "--user", "sorry", "--ignore-times").rows()).isEmpty();
    assertThat(Comb.run("recommend", input, "--user", "sorry").column("because"))
        .containsExactly("(liked lately)");
    assertThat(Comb.run("evaluate", input, "--test-from", 3).column("hits")).containsOnly("22");
  }

  @Test
  void learnedVotesAreTheSumsOfTheListsWeights() throws IOException {
    Map<String, Map<String, Double>> histories = new TreeMap<>();
    Files.readAllLines(Comb.sample("ratings.csv")).stream()
        .skip(1)
        .map(line -> line.split(","))
        .forEach(
            row ->
                histories
                    .computeIfAbsent(row[0], key -> new TreeMap<>())
                    .put(row[1], Double.valueOf(row[2])));
    Map<List<String>, Map<String, Double>> votes = new HashMap<>();
    for (List<String> pair : Comb.run("similar", SAMPLE, "--measure", "learned").rows()) {
      histories.forEach(
          (user, own) -> {
            if (own.containsKey(pair.get(7)) && !own.containsKey(pair.get(8))) {
              double vote = Math.pow(own.get(pair.get(7)) / Collections.max(own.values()), 2);
              votes
                  .computeIfAbsent(List.of(user, pair.get(8)), key -> new HashMap<>())
                  .put(pair.get(7), vote * Double.parseDouble(pair.get(2)));
            }
          });
    }
    votes.values().removeIf(parts -> parts.values().stream().reduce(0.0, Double::sum) <= 0);
    List<List<String>> rows = Comb.run("recommend", SAMPLE, "-n", 99, "--tiles", 3).rows();
    assertThat(rows).hasSameSizeAs(votes.keySet()).hasSizeGreaterThan(1000);
    for (List<String> row : rows) {
      Map<String, Double> parts = votes.get(List.of(row.get(0), row.get(5)));
      assertThat(Double.parseDouble(row.get(3)))
          .isCloseTo(parts.values().stream().reduce(0.0, Double::sum), within(1e-12));
      assertThat(row.get(6).split(" \\| "))
          .containsExactlyElementsOf(
              parts.keySet().stream()
                  .filter(item -> parts.get(item) > 0)
                  .sorted(Comparator.comparing(item -> -parts.get(item)))
                  .limit(3)
                  .toList());
    }
  }

  /**
   * Exact fractions say which scores are equal. Jaccard's scores and the votes are all rational.
   */
  @Test
  void scoresThatAreEqualOnPaperGoById(@TempDir Path folder) throws IOException {
    Random random = new Random(8);
    Map<String, Set<String>> raters = new TreeMap<>();
    StringBuilder events = new StringBuilder("user,item\n");
    for (int event = 0; event < 2400; event++) {
      String user = "u" + random.nextInt(500);
      String item = "i" + random.nextInt(1500);
      raters.computeIfAbsent(item, key -> new HashSet<>()).add(user);
      events.append(user).append(',').append(item).append('\n');
    }
    Map<String, Map<String, BigFraction>> votes = new TreeMap<>();
    raters.forEach(
        (item, users) -> {
          Map<String, BigFraction> scores = new TreeMap<>();
          raters.forEach(
              (other, others) -> {
                long shared = users.stream().filter(others::contains).count();
                if (shared > 0 && !other.equals(item)) {
                  scores.put(other, new BigFraction(shared, users.size() + others.size() - shared));
                }
              });
          BigFraction total = scores.values().stream().reduce(BigFraction.ZERO, BigFraction::add);
          for (String user : users) {
            scores.forEach(
                (other, score) -> {
                  if (!raters.get(other).contains(user)) {
                    votes
                        .computeIfAbsent(user, key -> new TreeMap<>())
                        .merge(other, score.divide(total), BigFraction::add);
                  }
                });
          }
        });
    List<String> expected = new ArrayList<>();
    votes.forEach(
        (user, items) ->
            items.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(20)
                .forEach(best -> expected.add(user + " " + best.getKey())));

    Path file = Files.writeString(folder.resolve("events.csv"), events);
    assertThat(
            Comb.run("recommend", file, "--measure", "jaccard", "--shrink", 0, "-k", 999, "-n", 20)
                .rows())
        .extracting(row -> row.get(0) + " " + row.get(5))
        .isEqualTo(expected);
  }

  /** By user and item. */
  private static Map<List<String>, Double> votes(Reference reference) {
    Map<String, Map<String, Double>> byUser = new TreeMap<>();
    reference.ratings.forEach(
        (item, raters) ->
            raters.forEach(
                (user, value) ->
                    byUser
                        .computeIfAbsent(user, key -> new TreeMap<>())
                        .put(item, value.doubleValue())));
    Map<List<String>, Double> votes = new HashMap<>();
    for (String item : reference.ratings.keySet()) {
      Map<String, Double> scores = new TreeMap<>();
      reference.pairs(item, 1).forEach((other, pair) -> scores.put(other, pair.score(0.5, 3)));
      scores.values().removeIf(score -> score < 1e-12);
      double total = scores.values().stream().mapToDouble(Double::doubleValue).sum();
      for (String user : reference.ratings.get(item).keySet()) {
        Map<String, Double> own = byUser.get(user);
        double floor = Math.min(0, Collections.min(own.values()));
        double range = Collections.max(own.values()) - floor;
        double weight =
            range == 0 ? (floor < 0 ? 0 : 1) : Math.pow((own.get(item) - floor) / range, 2);
        scores.forEach(
            (other, score) -> {
              if (weight > 0 && !own.containsKey(other)) {
                votes.merge(List.of(user, other), weight * score / total, Double::sum);
              }
            });
      }
    }
    return votes;
  }
}
