package comb.cluster;

import static comb.cluster.harness.Printed.succeed;
import static org.assertj.core.api.Assertions.assertThat;

import comb.cluster.harness.Clients;
import comb.cluster.harness.Network;
import comb.cluster.harness.Printed;
import comb.cluster.harness.ResidentClient;
import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.GoldenCase;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** HiveServer2 3.1.3 with SQL-standard authorization, running every query as itself. */
class LockedServerTest {
  /** As Hive comes, and without the jar. */
  private static final String STRICT = "jdbc:hive2://localhost:10001/";

  /** With what a job's refusal asks for, and the jar on its class path. */
  private static final String OPENED = "jdbc:hive2://localhost:10002/";

  private static final Path RATINGS = Comb.sample("ratings.csv");

  private static Network network;
  private static ResidentClient beeline;
  private static CombProcess comb;
  private static CombProcess embedded;
  private static Path role;
  private static Outcome refusal;

  @TempDir Path folder;

  @BeforeAll
  static void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws Exception {
    network = new Network(folder);
    embedded = new CombProcess(folder.resolve("embedded"));
    comb = network.process(embedded.command);
    beeline = new ResidentClient("beeline", network.process("run-class"));
    role = Files.writeString(folder.resolve("admin.sql"), "SET ROLE ADMIN;\n");
    serve(network.process("run-class"), 10_001, "");

    refusal = asAdmin(STRICT, "popular", RATINGS);
    Matcher wanted = Pattern.compile("must add (\\S+) to ").matcher(refusal.err());
    assertThat(wanted.find()).as(refusal.err()).isTrue();
    CombProcess withJar = network.process("run-class");
    // In local mode, Tez's master looks for classes only there.
    withJar.environment.put("HIVE_AUX_JARS_PATH", Clients.JAR.toString());
    serve(withJar, 10_002, wanted.group(1));
  }

  @AfterAll
  static void stop() throws Exception {
    beeline.stop();
    network.stop();
  }

  @Test
  void aRefusalSaysWhatTheAdministratorMustAllow() throws Exception {
    comb.run("popular", RATINGS, "--jdbc", STRICT + ";user=pat")
        .assertFails("must give you the admin role", ";initFile=");
    refusal.assertFails(
        "hive.exec.post.hooks|", " to hive.security.authorization.sqlstd.confwhitelist.append");
    assertThat(refusal.err()).doesNotContain("reduce", "copy the jar");

    Outcome outcome = script(STRICT, "anagrams.hql", "input=" + Comb.sample("words.txt"));
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains(refusal.err().split(" \\(log: ", 2)[0]);
  }

  @Test
  void anOrdinaryUserRunsTheInstalledFunctions() throws Exception {
    for (int time = 0; time < 2; time++) {
      succeed(script(STRICT, "install.hql"));
    }
    assertThat(asPat("SHOW FUNCTIONS LIKE 'default.*'").lines())
        .containsExactlyInAnyOrderElementsOf(
            Pattern.compile("(?m)(?:^## |^`|`, `)([a-z_]+)(?:$|(?=`))")
                .matcher(Files.readString(Comb.HOME.resolve("docs/functions.md")))
                .results()
                .map(heading -> "default." + heading.group(1))
                .toList());
    asPat(
        Files.readAllLines(RATINGS).stream()
            .skip(1)
            .map(line -> line.replaceFirst("^(\\d+),(\\d+),([\\d.]+).*", "$1 $2 $3"))
            .collect(
                Collectors.joining(
                    ",",
                    "CREATE TABLE reviews AS SELECT int(cells[0]) AS customer, cells[1] AS sku,"
                        + " double(cells[2]) AS stars FROM (SELECT split(line, ' ') AS cells"
                        + " FROM (SELECT explode(split('",
                    "', ',')) AS line) one) two")));
    List<List<String>> lists = Printed.lists(embedded.run("similar", RATINGS));

    assertThat(
            Outcome.parse(
                asPat("SELECT inline(similar_items(customer, sku, stars)) FROM reviews")
                    .replace("NULL", "")))
        .isEqualTo(lists);
    assertThat(
            Outcome.parse(
                asPat(
                        Files.readString(Clients.script("own_table.hql")),
                        "table=reviews",
                        "user=customer",
                        "item=sku",
                        "rating=stars",
                        "tiles=3")
                    .replace("NULL", "")))
        .containsExactlyInAnyOrderElementsOf(lists);
    String text =
        "CREATE TABLE notes AS SELECT 'Owls: pat@example.org' AS body, 'owl' AS word;"
            + " SELECT link, pattern, anagram_key(word), is_anagram(word, 'low') FROM notes"
            + " LATERAL VIEW find_links(body) links LATERAL VIEW grep_lines(body, 'Owl') found";
    assertThat(comb.run("sql", "-e", text, "--jdbc", STRICT + ";user=pat").rows())
        .containsExactly(List.of("pat@example.org", "Owl", "LOW", "true"));
  }

  /** Anyone can name the jar's classes once a function has loaded it. */
  @Test
  void aTableOverFilesGivesNobodyTheServersRights() throws Exception {
    Outcome outcome =
        query(
            OPENED,
            "pat",
            "CREATE TEMPORARY EXTERNAL TABLE peek STORED BY 'comb.hive.TextFiles' TBLPROPERTIES ('path' = '"
                + privateFile()
                + "');\nSELECT text FROM peek");
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("with the server's rights, not yours");
  }

  @ParameterizedTest
  @MethodSource("comb.cluster.harness.Clients#caseOfEachScript")
  void everyJobRunsOnceThatIsAllowed(GoldenCase golden) throws Exception {
    Printed.check(golden, beeline.run(login(OPENED, "ann", Clients.arguments(golden))), true);
  }

  @Test
  void theCommandGivesTheEmbeddedBytes() throws Exception {
    Outcome expected = embedded.run("similar", RATINGS);
    assertThat(expected.rows()).isNotEmpty();
    assertThat(asAdmin(OPENED, "similar", RATINGS)).isEqualTo(expected);
  }

  @Test
  void aJobSavesWithoutTemporaryTablesAndLeavesNone() throws Exception {
    succeed(query(OPENED, "ann", "CREATE DATABASE shop LOCATION '" + open(folder) + "/shop'"));
    for (int time = 0; time < 2; time++) {
      succeed(
          script(
              OPENED + "shop",
              "anagrams.hql",
              "input=" + Comb.sample("words.txt"),
              "solve=NERAC",
              "save=spelled",
              "output=" + folder,
              "run_id=run" + time,
              "temporary_tables=false"));
    }
    assertThat(succeed(query(OPENED + "shop", "ann", "SHOW TABLES;\nSELECT letters FROM spelled")))
        .isEqualTo("spelled\nACENR\n");
    assertThat(folder.resolve("run1/_SUCCESS")).exists();
    assertThat(folder.resolve("shop").toFile().list())
        .hasSize(2)
        .allMatch(name -> name.startsWith("spelled-"));
  }

  @Test
  void aJobAsksBeforeItReadsWritesOrSaves() throws Exception {
    succeed(query(OPENED, "ann", "CREATE DATABASE locked"));
    String words = "input=" + Comb.sample("words.txt");

    assertThat(script(OPENED, "anagrams.hql", "input=" + privateFile()).err())
        .contains("the server does not let you read file:" + privateFile());
    assertThat(script(OPENED, "anagrams.hql", words, "output=" + folder).err())
        .contains("the server does not let you write file:" + folder);
    assertThat(script(OPENED, "anagrams.hql", words, "save=locked.spelled").err())
        .contains("the server does not let you create locked.spelled");
    assertThat(folder.toFile().list()).containsExactly("private");
    assertThat(succeed(query(OPENED, "ann", "SHOW TABLES IN locked"))).isEmpty();
  }

  private static void serve(CombProcess host, int port, String allowed) throws Exception {
    String authorization = "hive.security.authorization.";
    List<String> settings =
        List.of(
            "hive.server2.thrift.port=" + port,
            "hive.server2.webui.port=0",
            "hive.server2.enable.doAs=false",
            "hive.notification.event.poll.interval=0",
            "hive.users.in.admin.role=ann",
            "hive.security.authenticator.manager=org.apache.hadoop.hive.ql.security.SessionStateUserAuthenticator",
            authorization + "enabled=true",
            authorization + "manager=comb.hive3.LockedDatabase",
            authorization + "sqlstd.confwhitelist.append=" + allowed);
    network.serve(host.start("comb.hive3.Server", Clients.settings(settings)), port);
  }

  private static Outcome asAdmin(String url, Object... arguments) throws Exception {
    return comb.run(List.of(arguments), "--jdbc", url + ";user=ann;initFile=" + role);
  }

  private static Outcome script(String url, String name, String... variables) throws Exception {
    return beeline.run(
        login(url, "ann", Clients.arguments(Clients.script(name), List.of(variables))));
  }

  private String asPat(String statements, String... variables) throws Exception {
    return succeed(query(STRICT, "pat", statements, variables));
  }

  private Outcome query(String url, String user, String statements, String... variables)
      throws Exception {
    Path file = Files.writeString(role.resolveSibling("query.hql"), statements + ";\n");
    List<String> arguments = Clients.arguments(file, List.of(variables));
    arguments.add("--showHeader=false");
    return beeline.run(login(url, user, arguments));
  }

  private static List<String> login(String url, String user, List<String> arguments) {
    arguments.addAll(List.of("-u", url, "-n", user, "--outputformat=tsv2"));
    if (user.equals("ann")) {
      arguments.addAll(List.of("-i", role.toString()));
    }
    return arguments;
  }

  private Path privateFile() throws IOException {
    return Files.setPosixFilePermissions(
        Files.writeString(folder.resolve("private"), "tea\neat\n"),
        PosixFilePermissions.fromString("rw-------"));
  }

  private static Path open(Path folder) throws IOException {
    return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
  }
}
