package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import comb.similarity.Reference;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The script's blocked self-join, the row-level UDAF and commons-math3, on random ratings. */
class SimilarityAgreementTest {
  private static final String ROW_BY_ROW =
      """
      SET hive.map.aggr=%s;
      CREATE TEMPORARY EXTERNAL TABLE ratings (person STRING, item STRING, value DECIMAL(20, 6))
      ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' LOCATION '%s';
      SELECT s.score, s.correlation, s.cosine, s.co_raters, item, other FROM (
        SELECT a.item, b.item AS other, pair_similarity(a.value, b.value, 0.25, 2) AS s
        FROM ratings a JOIN ratings b ON a.person = b.person
        WHERE a.item <> b.item
        GROUP BY a.item, b.item) pairs""";

  @ParameterizedTest
  @CsvSource({"HALF_STARS, 5, true", "HUNDREDTHS, 2, false", "HUGE, 40, true"})
  void allThreeAgreeAtAnyTiling(
      Reference.Scale scale, int tiles, boolean inParts, @TempDir Path folder) throws IOException {
    Random random = new Random(tiles);
    Reference reference = new Reference(random, scale, 80, 25);
    Path file = Files.writeString(folder.resolve("ratings.tsv"), reference.text(random));
    List<Object> similar =
        List.of("similar", file, "-k", 99, "-l", -1, "-p", 1, "--weight", 0.25, "--shrink", 2);

    Outcome whole = Comb.run(similar, "--tiles", 1);
    assertThat(Comb.run(similar, "--tiles", tiles, Comb.smallSplits(2000, 300))).isEqualTo(whole);

    List<List<String>> blocked =
        whole.rows().stream()
            .map(row -> Stream.of(2, 3, 4, 5, 7, 8).map(row::get).toList())
            .toList();
    assertThat(Comb.run("sql", "-e", ROW_BY_ROW.formatted(inParts, folder)).rows())
        .containsExactlyInAnyOrderElementsOf(blocked);

    assertThat(blocked)
        .hasSize(
            reference.ratings.keySet().stream()
                .mapToInt(item -> reference.pairs(item, 1).size())
                .sum());
    for (List<String> row : blocked) {
      Reference.Pair pair = reference.pairs(row.get(4), 1).get(row.get(5));
      assertThat(row.subList(0, 4).stream().mapToDouble(Double::parseDouble).toArray())
          .containsExactly(
              new double[] {
                pair.score(0.25, 2), pair.correlation(), pair.cosine(), pair.coRaters()
              },
              within(1e-9));
    }
  }
}
