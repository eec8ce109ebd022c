package comb.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import comb.cluster.harness.Clients;
import comb.cluster.harness.Containers.Frozen;
import comb.cluster.harness.Manual;
import comb.cluster.harness.Printed;
import comb.cluster.harness.YarnCluster;
import comb.cluster.harness.YarnJob;
import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.CombProcess.Running;
import comb.tests.harness.Outcome;
import comb.tests.harness.RealData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The scripts on Hive 3, Tez, three nodes and HDFS. Only here must the jar and the plans travel.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class YarnTest {
  private static final String NEXT = "-----\n";

  private static YarnCluster cluster;
  private static CombProcess embedded;

  @BeforeAll
  static void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws Exception {
    cluster = new YarnCluster(folder);
    embedded = new CombProcess(folder.resolve("embedded"));
    Manual.furnish(embedded);
    Manual.furnish(cluster.client);
    Outcome copied = cluster.shell("hadoop fs -mkdir -p . && hadoop fs -put data/ data");
    assertThat(copied.status()).as(copied.err()).isZero();
  }

  @AfterAll
  static void stop() throws Exception {
    if (cluster != null) {
      cluster.stop();
    }
  }

  @Test
  void everyScriptHasAJob() throws IOException {
    List<String> scripts = new ArrayList<>(List.of(Comb.HOME.resolve("hql").toFile().list()));
    // These are no jobs.
    scripts.removeAll(
        List.of(
            "functions.hql",
            "install.hql",
            "own_table.hql",
            "own_recommendations.hql",
            "spark.sql",
            "examples"));
    assertThat(YarnJob.all()).extracting(YarnJob::script).containsAll(scripts);
  }

  @ParameterizedTest
  @MethodSource("comb.cluster.harness.YarnJob#all")
  void givesTheEmbeddedRowsAndAccount(YarnJob job) throws Exception {
    Outcome expected = embedded.run(job.command());
    Outcome outcome = cluster.start("hive", job.arguments()).finish();

    checkRows(Printed.succeed(outcome), expected);
    assertThat(Printed.notes(outcome)).isNotEmpty().isEqualTo(Printed.notes(expected));
    // The first query's first vertex reads the input, or its second if the first reads the titles.
    String wanted = job.readsChunks() ? ".*_1_0[01]_0+1_0" : ".*_1_00_0+_0";
    assertThat(cluster.containers.completedAttempts(outcome.err()))
        .anyMatch(attempt -> attempt.matches(wanted));
  }

  @Test
  void keepsTheSameResultOnHdfsThoughAContainerIsKilled() throws Exception {
    YarnJob job =
        YarnJob.all().stream()
            .filter(each -> each.script().equals("movie_similarity.hql"))
            .findFirst()
            .orElseThrow();
    Outcome expected = embedded.run(job.command());

    Running hive = cluster.start("hive", job.arguments("output=kept", "run_id=killed"));
    Frozen killed = cluster.containers.freezeOne(hive, each -> each.tasksDone() > 0);
    killed.process().destroyForcibly();
    Outcome outcome = hive.finish();

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out()).isEmpty();
    assertThat(cluster.containers.completedAttempts(outcome.err()))
        .doesNotContain(killed.attempt())
        .anyMatch(attempt -> attempt.matches(".*_[1-9]"), "a second try");
    assertThat(Printed.jsonTable(stored("result.jsonl"))).isEqualTo(expected.table());
    assertThat(stored("_account").lines().map(line -> "comb: " + line))
        .isEqualTo(Printed.notes(expected));
    assertThat(stored("_SUCCESS")).isEmpty();
  }

  @Test
  void severalTasksWriteASavedTable() throws Exception {
    String next = "!echo " + NEXT.strip() + ";\n";
    Path script =
        Files.writeString(
            cluster.client.work.resolve("save.hql"),
            String.join(
                next,
                "SET hivevar:save=lists;\n"
                    + Files.readString(Clients.script("movie_similarity.hql"))
                    + "SELECT * FROM lists ORDER BY item, rank;\n",
                "SELECT count(DISTINCT INPUT__FILE__NAME) FROM lists;\n"));
    Outcome outcome =
        cluster
            .start(
                "hive", Clients.arguments(script, List.of("ratings=data/ratings.csv", "tiles=2")))
            .finish();
    String[] printed = Printed.succeed(outcome).split("(?m)^" + NEXT, -1);
    Outcome expected = embedded.run("similar", "data/ratings.csv");
    checkRows(printed[0], expected);
    assertThat(printed[1]).isEqualTo("2\n");
    assertThat(outcome.err()).contains("rows saved: " + expected.rows().size());
  }

  /** The script is cut off after its self-join, whose tasks each write a file. */
  @Test
  void tenPairsOfTilesMakeEightLoadsWithATaskForEach() throws Exception {
    String job = Files.readString(Clients.script("movie_similarity.hql"));
    String join =
        job.substring(0, job.indexOf("-- A row is a movie, with its best"))
            .replaceFirst(",\\s*$", "");
    Path script =
        Files.writeString(
            cluster.client.work.resolve("pairs.hql"),
            join.replace("${result}", "CREATE TEMPORARY TABLE ${run}_pairs AS")
                + "\nSELECT size(lists) AS items FROM tile_pairs;\n"
                + "${result} SELECT count(*), count(DISTINCT INPUT__FILE__NAME) FROM ${run}_pairs;\n");
    List<String> variables = List.of("ratings=data/ratings.csv", "tiles=4");
    assertThat(
            Printed.succeed(cluster.start("hive", Clients.arguments(script, variables)).finish()))
        .isEqualTo("10\t8\n");
  }

  /** The jar is on hive.aux.jars.path alone, and the planner is off, as Amazon asks for Glue. */
  @Test
  void realDataGivesTheEmbeddedRowsThoughATaskHangs() throws Exception {
    Running hive = startOnRealData(false, "SET hive.cbo.enable=false;");
    Frozen hung =
        cluster.containers.freezeOne(hive, each -> each.attempt().matches(".*_1_00_\\d+_0"));
    Outcome outcome = hive.finish();
    hung.process().destroyForcibly();

    checkRealData(outcome);
    assertThat(cluster.containers.completedAttempts(outcome.err()))
        .doesNotContain(hung.attempt())
        .contains(hung.attempt().replaceFirst("0$", "1"));
    assertThat(cluster.containers.completedByNode(outcome.err()).values())
        .hasSize(3)
        .allMatch(attempts -> attempts.size() > 1);
  }

  /** Last, since the node stays away. Only the queries of the ratings have so many vertices. */
  @Test
  @Order(Integer.MAX_VALUE)
  void realDataGivesTheEmbeddedRowsThoughANodeIsLost() throws Exception {
    Running hive = startOnRealData(true, "");
    Frozen lost =
        cluster.containers.freezeOne(
            hive, each -> !each.isByMaster() && each.attempt().matches(".*_0[3-9]_\\d+_0"));
    cluster.lose(lost);
    Outcome outcome = hive.finish();

    checkRealData(outcome);
    Map<String, List<String>> byNode = cluster.containers.completedByNode(outcome.err());
    assertThat(byNode.remove(lost.node())).hasSize(lost.tasksDone());
    assertThat(byNode.values().stream().flatMap(List::stream))
        .anyMatch(attempt -> attempt.matches(".*_[1-9]"), "a second try");
  }

  /** grep, movie_similarity.hql and similar_items in one session, to spare two start-ups. */
  private static Running startOnRealData(boolean addsJar, String settings) throws Exception {
    String next = "!echo " + NEXT.strip() + ";\n";
    String script =
        String.join(
            next,
            settings + "\n" + Files.readString(Clients.script("grep.hql")),
            Files.readString(Clients.script("movie_similarity.hql")),
            """
            CREATE TEMPORARY EXTERNAL TABLE reviews (customer INT, sku STRING, stars INT)
            ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' LOCATION '/reviews';
            dfs -put -f ${ratings} /reviews;
            SELECT inline(similar_items(customer, sku, stars)) FROM reviews;
            """);
    Path file =
        Files.writeString(
            cluster.client.work.resolve("real.hql"),
            addsJar ? script : script.replace("ADD JAR ${jar};", ""));
    List<String> arguments =
        Clients.arguments(
            file, List.of("input=" + book(), "pattern=whale", "ratings=" + ratings(), "tiles=4"));
    arguments.addAll(
        Clients.settings(
            List.of(
                "hive.aux.jars.path=" + Clients.JAR.toUri(),
                "comb.split.bytes=100000",
                "comb.chunk.bytes=30000")));
    // Hive's own launcher sets the property from this variable, and its class path too.
    arguments.addAll(0, List.of("HIVE_AUX_JARS_PATH=" + (addsJar ? "" : Clients.JAR), "hive"));
    return cluster.start("env", arguments);
  }

  private static void checkRealData(Outcome outcome) throws Exception {
    String[] printed = Printed.succeed(outcome).split("(?m)^" + NEXT, -1);
    Outcome similar = embedded.run("similar", ratings());
    assertThat(printed).hasSize(3);
    checkRows(printed[0], embedded.run("grep", "-e", "whale", book()));
    checkRows(printed[1], similar);
    assertThat(Outcome.parse(printed[2].replace("NULL", ""))).isEqualTo(Printed.lists(similar));
  }

  private static void checkRows(String printed, Outcome expected) throws IOException {
    assertThat(expected.rows()).isNotEmpty();
    String header = expected.out().substring(0, expected.out().indexOf('\n') + 1);
    assertThat(Printed.table(header + printed, expected.table())).isEqualTo(expected.table());
  }

  private static String book() {
    return "file:" + RealData.file("books/MobyDick-utf8.txt");
  }

  private static String ratings() {
    return "file:" + RealData.file("ml-100k/u.data");
  }

  @Test
  void runsTheManualsExamples() throws Exception {
    Manual.check("On a YARN cluster", cluster::shell);
  }

  /** A namespace with a second interface, so that a broken guard would still expose nothing. */
  @Test
  void refusesToStartBesideAnotherInterface(@TempDir Path folder) throws Exception {
    CombProcess host = new CombProcess(folder);
    host.command = Path.of("unshare");
    String prepare =
        "ip link set lo up && ip link add one type veth peer name two"
            + " && ip address add 192.0.2.1/24 dev one && exec \"$@\" </dev/null";

    Outcome outcome =
        host.run("-rn", "sh", "-c", prepare, "sh", YarnCluster.command(host, host.work));

    assertThat(outcome.err()).contains("refusing to start outside a network namespace");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(host.work).isEmptyDirectory();
  }

  private static String stored(String name) throws Exception {
    Outcome outcome = cluster.shell("hadoop fs -cat kept/killed/" + name);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.out();
  }
}
