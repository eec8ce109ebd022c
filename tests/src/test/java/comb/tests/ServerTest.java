package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import comb.tests.harness.Served;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hive.jdbc.HiveDriver;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** comb serve, and jobs sent to it with --jdbc. */
class ServerTest {
  @TempDir static Path folder;
  private static CombProcess comb;
  private static CombProcess.Running server;
  private static String url;
  private static Path passwordFile;
  private static String urlWithPassword;

  @BeforeAll
  static void start() throws Exception {
    comb = new CombProcess(folder);
    server = comb.start("serve", "--port", 0);
    server.await(() -> Files.readString(server.out()).endsWith("\n"));
    url = Files.readString(server.out()).strip();
    passwordFile =
        Path.of(
            Files.readString(server.err()).replaceFirst("(?s).*beeline -u .* -w (\\S+).*", "$1"));
    urlWithPassword = url + ";password=" + Files.readString(passwordFile);
  }

  @AfterAll
  static void stopsCleanlyOnCtrlC() throws Exception {
    server.signal("INT");
    assertThat(server.finish().status()).isZero();
    assertThat(passwordFile).doesNotExist();
    assertThat(comb.temporary.toFile().list()).noneMatch(name -> name.startsWith("comb-run"));
  }

  @Test
  void listensOnLoopbackAloneAndOnlyForItsOwner() throws Exception {
    assertThat(url).matches("jdbc:hive2://127\\.0\\.0\\.1:\\d+/");
    assumeTrue(Files.exists(Path.of("/proc/net/tcp")));
    // 127.0.0.1 as the kernel prints it, for IPv4 or mapped into IPv6.
    assertThat(server.listeningAddresses())
        .singleElement()
        .asString()
        .matches("(0{16}FFFF0000)?0100007F:.*");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(passwordFile)))
        .isEqualTo("rw-------");
    for (String login : List.of("", ";password=guess", ";auth=noSasl;socketTimeout=5000")) {
      assertThatThrownBy(() -> new HiveDriver().connect(url + login, new Properties()))
          .isInstanceOf(SQLException.class);
    }
  }

  @Test
  void theCommandFindsThePasswordAndTakesPathsFromItsOwnFolder() throws Exception {
    CombProcess client = new CombProcess(folder.resolve("client"));
    client.environment.putAll(Map.of("XDG_STATE_HOME", comb.home.toString(), "COMB_JDBC_URL", url));
    String awkward = "It's \"x\"; \\d ${env:HOME} é";
    Files.writeString(client.work.resolve("a.txt"), awkward);
    assertThat(client.run("grep", "-e", awkward, "a.txt").rows())
        .containsExactly(List.of(awkward, "a.txt", "1", awkward));
  }

  @Test
  void functionsAreReadyInEverySession() throws SQLException {
    try (Connection connection = new HiveDriver().connect(urlWithPassword, new Properties());
        ResultSet row = connection.createStatement().executeQuery("SELECT anagram_key('owl')")) {
      assertThat(row.next()).isTrue();
      assertThat(row.getString(1)).isEqualTo("LOW");
    }
  }

  /** Two tasks at once in one JVM would lose rows, or take each other's files. */
  @Test
  void jobsSentTogetherAllGetRightAnswers() throws Exception {
    List<Callable<Boolean>> jobs = new ArrayList<>();
    for (int job = 1; job <= 3; job++) {
      Path table = Files.createDirectories(folder.resolve("table-" + job));
      int lines = 300_000 * job;
      for (String name : List.of("a", "b")) {
        Files.writeString(table.resolve(name), "owl\n".repeat(lines));
      }
      String query =
          "CREATE TEMPORARY EXTERNAL TABLE t (line STRING) LOCATION '%s'; SELECT INPUT__FILE__NAME, count(*) FROM t GROUP BY INPUT__FILE__NAME"
              .formatted(table);
      jobs.add(
          () ->
              assertRows(
                  Comb.run("sql", "-e", query, "--jdbc", urlWithPassword),
                  List.of("file:" + table + "/a", "" + lines),
                  List.of("file:" + table + "/b", "" + lines)));
      jobs.add(
          () ->
              assertRows(
                  Comb.run("grep", "-c", "-e", "owl", table, "--jdbc", urlWithPassword),
                  List.of("owl", "" + 2 * lines)));
    }
    ExecutorService clients = Executors.newFixedThreadPool(jobs.size());
    for (Future<Boolean> job : clients.invokeAll(jobs)) {
      job.get();
    }
    clients.shutdown();
  }

  @Test
  void ctrlCCancelsTheQuery() throws Exception {
    CombProcess.Running client = comb.start("sql", "-e", Comb.ENDLESS_QUERY, "--jdbc", url);
    client.await(() -> Files.size(client.out()) > 0);
    Thread.sleep(3000);
    client.signal("INT");
    assertThat(client.finish().status()).isEqualTo(130);
    // The server runs one task at a time, so this ends only if the other was stopped.
    assertThat(comb.run("jumble", Comb.sample("words.txt"), "--solve", "wlo", "--jdbc", url).rows())
        .hasSize(1);
  }

  @Test
  void aQueuedJobSaysSoAndCanBeStoppedAndAllHearWhenTheServerStops(@TempDir Path own)
      throws Exception {
    Served served = new Served(own);
    CombProcess.Running endless =
        served.comb.start("sql", "-e", Comb.ENDLESS_QUERY, "--jdbc", served.url);
    endless.await(() -> Files.size(endless.out()) > 0);
    Thread.sleep(2000);
    List<CombProcess.Running> queued = new ArrayList<>();
    for (int job = 0; job < 2; job++) {
      CombProcess.Running client =
          served.comb.start("index", Comb.sample("texts"), "--jdbc", served.url);
      client.await(
          () ->
              Files.readString(client.err())
                  .equals("comb: waiting for the server to finish another query\n"));
      queued.add(client);
    }

    queued.get(0).signal("INT");
    assertThat(queued.get(0).finish().status()).isEqualTo(130);

    served.stop();
    String stopped =
        "comb: the server has stopped, or the connection to it broke; run the job again once it is back\n";
    assertThat(endless.finish().err()).isEqualTo(stopped);
    assertThat(queued.get(1).finish().err()).hasLineCount(2).endsWith(stopped);
  }

  @Test
  void noTextOfAJobStaysOnTheServersDisk() throws Exception {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "the owl is at the mill\n");
    assertThat(Comb.run("grep", "-e", "owl", secret, "--jdbc", urlWithPassword).rows()).hasSize(1);
    assertThat(
            comb.shell(
                    "grep -rl 'at the mill' '"
                        + comb.temporary
                        + "'; find '"
                        + comb.temporary
                        + "' -name 'attempt_*'")
                .out())
        .isEmpty();
  }

  @Test
  void aFailedJobLeavesNoTablesEvenWithoutTemporaryOnes() {
    Outcome failed =
        Comb.run(
            "similar",
            Comb.sample("ratings.csv"),
            "-m",
            "none",
            "--jdbc",
            urlWithPassword + "#temporary_tables=false");
    failed.assertFails("no item has the title or id 'none'");
    assertThat(Comb.run("sql", "-e", "SHOW TABLES", "--jdbc", urlWithPassword).rows()).isEmpty();
  }

  @Test
  void errorsSayWhatTheServerCannotSeeAndNeverThePassword() throws Exception {
    String password = Files.readString(passwordFile);
    Comb.run("index", "/nowhere", "--jdbc", urlWithPassword)
        .assertFails("/nowhere: no such file", "if the server cannot see this machine's files");
    Outcome noJar = Comb.run("index", folder, "--jdbc", urlWithPassword, "--jar", "/nowhere.jar");
    noJar.assertFails("the server cannot load /nowhere.jar", "--jar");
    assertThat(
            noJar.err()
                + Files.readString(
                    Path.of(noJar.err().replaceFirst("(?s).*\\(log: (.*)\\)\n", "$1"))))
        .doesNotContain(password);
    for (String option : List.of("--jdbc", "--jbdc")) {
      Outcome refused = Comb.run("popular", folder, option, url + ";password=hunter two (2)");
      refused.assertFails("password=***");
      assertThat(refused.err()).doesNotContain("hunter", "two", "(2)");
    }
    comb.run("serve", "--port", url.replaceAll(".*:|/", ""))
        .assertFails("cannot listen on port", "--port");
  }

  @SafeVarargs
  private static boolean assertRows(Outcome outcome, List<String>... rows) {
    assertThat(outcome.rows()).containsExactlyInAnyOrder(rows);
    return true;
  }
}
