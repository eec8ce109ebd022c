package comb.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import comb.cluster.harness.Clients;
import comb.cluster.harness.Printed;
import comb.cluster.harness.ResidentClient;
import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.GoldenCase;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Jobs under Hive 3, with settings that a site may have in place of Hive's own. */
class SiteSettingsTest {
  private static final String SITE =
      """
      SET hive.mapred.mode=strict;
      SET hive.execution.mode=llap;
      SET hive.llap.execution.mode=%s;
      SET hive.cbo.enable=false;
      """;

  private static ResidentClient hive;

  @TempDir Path folder;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    hive = new ResidentClient("hive", folder);
  }

  @AfterAll
  static void stop() throws Exception {
    hive.stop();
  }

  @ParameterizedTest
  @MethodSource("comb.cluster.harness.Clients#caseOfEachScript")
  void everyJobRunsInStrictModeWhereOnlyLlapIsMeantTo(GoldenCase golden) throws Exception {
    Printed.check(golden, run("only", Clients.arguments(golden)), false);
  }

  @Test
  void strictModeStillGuardsAUsersPartitions() throws Exception {
    String table =
        "CREATE TABLE seen (person INT, item STRING) PARTITIONED BY (day INT);"
            + " INSERT INTO seen PARTITION (day = 1) SELECT stack(2, 1, 'a', 2, 'a')";
    assertThat(hive.run(List.of("-e", table)).status()).isZero();
    List<String> variables =
        new ArrayList<>(List.of("table=seen", "columns=user=person,item=item"));
    Path script = Clients.script("most_popular_movie.hql");

    assertThat(run("all", Clients.arguments(script, variables)).err())
        .contains("without a partition filter are disabled");
    variables.add("where=day = 1");
    Outcome outcome = run("all", Clients.arguments(script, variables));
    assertThat(outcome.out()).as(outcome.err()).startsWith("1\ta\t2\t");
    String query =
        "query=SELECT person AS member, item FROM seen CROSS JOIN (SELECT 1 AS n) one WHERE day = 1";
    outcome = run("only", Clients.arguments(script, List.of(query)));
    assertThat(outcome.out()).as(outcome.err()).startsWith("1\ta\t2\t");
  }

  @Test
  void aSiteMayAllowOnlyTransactionalManagedTables() throws Exception {
    String job = "source " + Clients.script("anagrams.hql") + ";\n";
    Path script =
        Files.writeString(
            folder.resolve("saves.hql"),
            "SET hivevar:save=whole;\n"
                + job
                + job
                + "SET hivevar:save=parted;\nSET hivevar:partition=dt=1;\n"
                + job
                + job
                + "SELECT whole.letters, dt FROM whole JOIN parted ON whole.letters = parted.letters;\n"
                + "CREATE TABLE managed (a INT);");
    Outcome outcome =
        Clients.process("hive", folder)
            .run(
                Clients.arguments(
                    script, List.of("input=" + Comb.sample("words.txt"), "solve=NERAC")),
                Clients.settings(List.of("hive.strict.managed.tables=true")));
    assertThat(outcome.out()).as(outcome.err()).isEqualTo("ACENR\t1\n");
    assertThat(outcome.err()).contains("default.managed failed strict managed table checks");
  }

  @Test
  void aRestrictedSettingIsNamedAndKept() throws Exception {
    CombProcess own = Clients.process("hive", folder);
    Outcome outcome =
        own.run(
            Clients.arguments(
                Clients.script("anagrams.hql"), List.of("input=" + Comb.sample("words.txt"))),
            Clients.settings(
                List.of("hive.mapred.mode=strict", "hive.conf.restricted.list=hive.mapred.mode")));
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("must take hive.mapred.mode off hive.conf.restricted.list");
  }

  private Outcome run(String llap, List<String> arguments) throws Exception {
    Path site = Files.writeString(folder.resolve("site.hql"), SITE.formatted(llap));
    arguments.addAll(List.of("-i", site.toString()));
    return hive.run(arguments);
  }
}
