package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Served;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saving some of the lists, or a partition of them. */
class SavedListsTest {
  private static final Path EVENTS = Comb.sample("shop/events.csv");

  private static Served server;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    server = new Served(folder, "--warehouse", folder.resolve("store"));
  }

  @AfterAll
  static void stop() throws Exception {
    server.stop();
  }

  /** An unknown user would stop the last statement, so the refusal comes before that runs. */
  @Test
  void aResultThatCannotBeSavedIsRefusedBeforeTheSelfJoin() {
    List<Object> job = List.of("recommend", EVENTS, "--user", "nobody", "--save", "early");
    server
        .run(job, "--partition", "rank=1")
        .assertFails("has a column rank already; give --partition another name (");
    server.run(job, "--partition", "dt=1").assertFails("nobody");
  }

  @Test
  void theVariableItemChoosesListsAndIsRecorded() {
    server.run(
        "sql",
        List.of("-f", Comb.HOME.resolve("hql/movie_similarity.hql")),
        Stream.of(
                "ratings=" + EVENTS,
                "measure=jaccard",
                "min_co_raters=1",
                "item=S00002",
                "save=chosen")
            .map(variable -> "--hivevar=" + variable)
            .toList());
    assertThat(server.sql("SELECT DISTINCT item FROM chosen").column("item"))
        .containsExactly("S00002");
    assertThat(server.sql("SHOW TBLPROPERTIES chosen").rows())
        .contains(List.of("comb.item", "S00002"));
  }

  @Test
  void aPartitionIsReplacedAloneAndOnlyOnSuccess() throws IOException {
    List<Object> job =
        List.of("similar", EVENTS, "--measure", "jaccard", "-p", 1, "--save", "nights");
    server.run(job, "-k", 1, "--partition", "dt=2027-01-01");
    server.run(job, "-k", 2, "--partition", "DT='2027/01/02'");
    assertThat(server.run(job, "-k", 3, "--partition", "dt=2027-01-01").err())
        .contains("default.nights (dt=2027-01-01)");
    server.run(job, "-m", "nothing", "--partition", "dt=2027-01-01").assertFails("'nothing'");
    server.run(job).assertFails("is partitioned; give --partition dt=VALUE");
    assertThat(server.sql("SELECT dt, count(*) FROM nights GROUP BY dt ORDER BY dt").rows())
        .containsExactly(List.of("2027-01-01", "120"), List.of("2027/01/02", "80"));
    server.run("recommend", EVENTS, "--lists", "nights").assertFails("--lists-where");
    server
        .run("recommend", EVENTS, "--lists", "nights", "--lists-where", "dt = 'x'")
        .assertFails("gave no rows");
    assertThat(
            server
                .run(
                    "recommend",
                    EVENTS,
                    "--lists",
                    "nights",
                    "--lists-where",
                    "dt = (SELECT min(dt) FROM nights)")
                .rows())
        .isEqualTo(server.run("recommend", job.subList(1, 6), "-k", 3, "--shrink", 0).rows());
    server.sql(
        "INSERT INTO nights PARTITION (dt = '2027-01-01') VALUES ('', '', 1, 1, 1, 1, 1, 'a', 'b')");
    server.run(job, "--partition", "dt=2027-01-01").assertFails("(dt=2027-01-01) exists, and it h");
    assertThat(server.run(job, "--partition", "dt=2027-01-03").status()).isZero();
    server.sql("CREATE TABLE beside (a INT); DROP TABLE nights");
    assertThat(server.comb.work.resolveSibling("store/tables").toFile().list())
        .contains("beside")
        .noneMatch(name -> name.startsWith("nights"));
  }
}
