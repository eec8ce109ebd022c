package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.job.Script;
import comb.tests.harness.Comb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That Hive shuffles only the joins that the scripts mean it to. */
class PlansTest {
  @TempDir Path folder;

  private String plan(String script, Path ratings) throws IOException {
    String text = Script.named(script).text().replace("${result}", "EXPLAIN ${result}");
    return Comb.run("run", Files.writeString(folder.resolve(script), text), ratings).out();
  }

  @Test
  void popularJoinsTitlesOnTheMapSide() throws IOException {
    assertThat(plan("most_popular_movie.hql", Comb.sample("ratings.csv")))
        .contains("Map Join Operator")
        .doesNotContain("Merge Join");
  }

  /** Each has the self-join, and similar also joins the movies with their lists. */
  @ParameterizedTest
  @CsvSource({"recommend.hql, 1", "evaluate.hql, 1", "movie_similarity.hql, 2"})
  void aCatalogueOfMegabytesStillGoesToTheShards(String script, int shuffledJoins)
      throws IOException {
    List<String> rows =
        IntStream.range(0, 100_000)
            .mapToObj(row -> row / 10 + ",an-item-with-a-rather-long-id-" + row + ",4")
            .toList();
    String plan = plan(script, Files.write(folder.resolve("ratings.csv"), rows));
    assertThat(plan.lines().filter(line -> line.contains("Merge Join Operator")))
        .hasSize(shuffledJoins);
  }
}
