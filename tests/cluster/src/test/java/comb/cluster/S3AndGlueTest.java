package comb.cluster;

import static comb.cluster.harness.Printed.succeed;
import static org.assertj.core.api.Assertions.assertThat;

import comb.cluster.harness.Clients;
import comb.cluster.harness.Manual;
import comb.cluster.harness.Network;
import comb.cluster.harness.Printed;
import comb.cluster.harness.ResidentClient;
import comb.cluster.harness.YarnJob;
import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.CombProcess.Running;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Hive 3 as on EMR: every file is on S3, through S3A and S3Proxy, and the metastore has Glue's
 * limits.
 */
class S3AndGlueTest {
  private static final int PORT = 9000;
  private static final String BUCKET = "s3a://shop/";
  private static final String PROXY =
      """
      s3proxy.endpoint=http://127.0.0.1:%d
      s3proxy.authorization=aws-v2-or-v4
      s3proxy.identity=dummy
      s3proxy.credential=dummy
      s3proxy.ignore-unknown-headers=true
      jclouds.provider=transient
      jclouds.identity=dummy
      jclouds.credential=dummy
      """;
  private static final List<String> SETTINGS =
      Clients.settings(
          List.of(
              "fs.s3a.endpoint=http://127.0.0.1:" + PORT,
              "fs.s3a.endpoint.region=us-east-1",
              "fs.s3a.path.style.access=true",
              "fs.s3a.aws.credentials.provider=com.amazonaws.auth.EnvironmentVariableCredentialsProvider",
              "hive.metastore.warehouse.dir=" + BUCKET + "warehouse",
              "hive.metastore.client.factory.class=com.amazonaws.glue.catalog.metastore.AWSGlueDataCatalogHiveClientFactory",
              "hive.query.lifetime.hooks=comb.hive3.GlueLimits",
              "hive.cbo.enable=false"));

  private static Network network;
  private static Running proxy;
  private static ResidentClient hive;
  private static CombProcess embedded;

  @BeforeAll
  static void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws Exception {
    network = new Network(folder);
    embedded = new CombProcess(folder.resolve("embedded"));
    Manual.furnish(embedded);
    Path properties = Files.writeString(folder.resolve("s3proxy.conf"), PROXY.formatted(PORT));
    Path jar = Comb.HOME.resolve("tests/cluster/target/s3proxy.jar");
    proxy =
        network.serve(
            network
                .process(System.getProperty("java.home") + "/bin/java")
                .start(
                    "-XX:TieredStopAtLevel=1",
                    "-DLOG_LEVEL=debug",
                    "-jar",
                    jar,
                    "--properties",
                    properties),
            PORT);
    String signed =
        "--aws-sigv4 aws:amz:us-east-1:s3 -u dummy:dummy -H x-amz-content-sha256:UNSIGNED-PAYLOAD";
    succeed(
        network
            .process("curl")
            .run(
                "-fsS",
                "--noproxy",
                "*",
                "-XPUT",
                List.of(signed.split(" ")),
                "http://127.0.0.1:" + PORT + "/shop"));
    hive = new ResidentClient("hive", network.process("run-class"));
    query(
        Stream.of(Clients.JAR, Comb.HOME.resolve("hql"), Comb.HOME.resolve("data"))
            .map(path -> "dfs -put " + path + " " + BUCKET + ";")
            .collect(Collectors.joining()));
  }

  @AfterAll
  static void stop() throws Exception {
    hive.stop();
    network.stop();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "CREATE TEMPORARY TABLE other (a INT) | temporary tables",
        "ALTER TABLE plain RENAME TO other | rename",
        "TRUNCATE TABLE plain | TRUNCATE",
        "CREATE TABLE other (a INT) STORED BY 'comb.hive3.GlueLimits$WithMetaHook' | meta hooks"
      })
  void theMetastoreRefusesWhatGlueDoes(String statement, String feature) throws Exception {
    query("CREATE TABLE plain (a INT) LOCATION '" + BUCKET + "plain'");
    Outcome outcome = run(List.of("-e", statement));
    query("DROP TABLE plain");
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains("Glue has no " + feature);
  }

  @ParameterizedTest
  @MethodSource("jobs")
  void keepsTheEmbeddedRowsAndMarksThemLast(YarnJob job) throws Exception {
    String id = job.script().replace(".hql", "");
    succeed(job(job.script(), job.variables(), "output=results", "run_id=" + id));

    assertThat(Printed.jsonTable(query("dfs -cat " + BUCKET + "results/" + id + "/result.jsonl")))
        .isEqualTo(embedded.run(job.command()).table());
    assertThat(
            Pattern.compile("PUT \\S*/shop/results/" + id + "/([\\w.]+)")
                .matcher(Files.readString(proxy.out()) + Files.readString(proxy.err()))
                .results()
                .map(request -> request.group(1))
                .distinct())
        .containsExactlyInAnyOrder("result.jsonl", "_account", "_columns", "_SUCCESS")
        .endsWith("_SUCCESS");
    assertThat(query("SHOW TABLES; dfs -ls " + BUCKET + "results")).doesNotContain("comb");
  }

  /** The other location is that of a cluster which has long gone. */
  @ParameterizedTest
  @ValueSource(strings = {"", "hdfs://localhost:1/user/hive/warehouse"})
  void savesAndReadsATableWhereverDefaultSaysItIs(String location) throws Exception {
    query("SET system:glue.default.location=" + location);
    assertThat(query("DESCRIBE DATABASE default")).contains("\t" + location + "\t");
    query("dfs -rm -r -f " + BUCKET + "warehouse");
    List<String> ratings = List.of("ratings=data/ratings.csv", "save=lists");
    succeed(job("movie_similarity.hql", ratings, "top=1"));
    succeed(job("movie_similarity.hql", ratings, "top=2"));

    assertThat(
            Outcome.parse(
                query(
                    "SELECT item, rank, similar_item, score, correlation, cosine, co_raters FROM lists ORDER BY item, rank")))
        .isEqualTo(Printed.lists(embedded.run("similar", Comb.sample("ratings.csv"), "-k", 2)));
    String folders = "dfs -ls " + BUCKET + "warehouse";
    assertThat(query(folders).lines()).filteredOn(line -> line.contains("-comb-")).hasSize(2);
    assertThat(query("DROP TABLE lists; SHOW TABLES")).isEmpty();
    assertThat(query(folders)).containsOnlyOnce("lists");
    assertThat(query(folders + "/lists-*")).contains("/_replaced");
  }

  @Test
  void aSaveThatWouldEndWithTheClusterIsRefusedAndTheAdviceWorks(@TempDir Path disk)
      throws Exception {
    query("CREATE DATABASE fleeting LOCATION 'file:" + disk + "'");
    Outcome refused = job("anagrams.hql", List.of("input=data/words.txt", "save=fleeting.words"));
    assertThat(refused.status()).isNotZero();
    assertThat(refused.err())
        .contains("would end with the cluster", "save as shop.words")
        .doesNotContain("Launching Job");
    assertThat(disk).isEmptyDirectory();

    query("DROP DATABASE fleeting; CREATE DATABASE shop LOCATION '" + BUCKET + "lasting'");
    succeed(job("anagrams.hql", List.of("input=data/words.txt", "save=shop.words")));
    assertThat(query("dfs -ls " + BUCKET + "lasting; DROP DATABASE shop CASCADE"))
        .contains("/words-comb-");
  }

  @ParameterizedTest
  @ValueSource(strings = {"movie=nothing", "items=data/words.txt", "output=data/words.txt"})
  void aFailedJobLeavesNoTables(String fault) throws Exception {
    Outcome outcome = job("movie_similarity.hql", List.of("ratings=data/ratings.csv", fault));
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains("[comb] ");
    assertThat(query("SHOW TABLES")).isEmpty();
  }

  /** EMR cancels a step with SIGTERM. */
  @Test
  void aStoppedJobLeavesNoTables(@TempDir Path folder) throws Exception {
    List<String> lasting =
        Clients.settings(
            List.of("javax.jdo.option.ConnectionURL=jdbc:derby:" + folder + "/glue;create=true"));
    Path paused =
        Files.writeString(
            folder.resolve("paused.hql"),
            Files.readString(Clients.script("anagrams.hql"))
                .replaceFirst(
                    "(?m)^\\$\\{result}",
                    "SHOW TABLES;\nSELECT reflect('java.lang.Thread', 'sleep', 900000L);\n$0"));
    CombProcess own = network.process("hive");
    Running step =
        own.start(
            SETTINGS,
            lasting,
            Clients.arguments(paused, List.of("input=" + BUCKET + "data/words.txt")));
    step.await(() -> Files.readString(step.out()).endsWith("_input\n"));
    step.process().destroy();
    step.finish();

    assertThat(succeed(own.run(SETTINGS, lasting, "-e", "SHOW TABLES"))).isEmpty();
  }

  /** One that cuts its files, and one with working tables of its own. */
  static List<YarnJob> jobs() throws IOException {
    return YarnJob.all().stream()
        .filter(job -> job.script().matches("(grep|movie_similarity).hql"))
        .toList();
  }

  private static Outcome job(String script, List<String> variables, String... more)
      throws Exception {
    List<String> arguments = new ArrayList<>(List.of("-f", BUCKET + "hql/" + script));
    Stream.of(
            List.of("jar=" + BUCKET + "comb-udf.jar", "folder=" + BUCKET), variables, List.of(more))
        .flatMap(List::stream)
        .forEach(variable -> arguments.addAll(List.of("-d", variable)));
    return run(arguments);
  }

  private static String query(String statements) throws Exception {
    return succeed(run(List.of("-e", statements)));
  }

  private static Outcome run(List<String> arguments) throws Exception {
    return hive.run(Stream.concat(SETTINGS.stream(), arguments.stream()).toList());
  }
}
