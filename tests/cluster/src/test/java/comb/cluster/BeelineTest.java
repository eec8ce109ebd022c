package comb.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import comb.cluster.harness.Clients;
import comb.cluster.harness.Manual;
import comb.cluster.harness.Printed;
import comb.cluster.harness.ResidentClient;
import comb.tests.harness.CombProcess;
import comb.tests.harness.CombProcess.Running;
import comb.tests.harness.GoldenCase;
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

/** Every golden case under Hive 3's beeline -f, against comb serve. */
class BeelineTest {
  private static Running server;
  private static ResidentClient resident;

  /** The arguments in the beeline line that the server printed. */
  private static List<String> connection;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    resident = new ResidentClient("beeline", folder.resolve("client"));
    CombProcess comb = new CombProcess(folder.resolve("server"));
    server = comb.start("serve", "--port", 0);
    server.await(() -> Files.readString(server.out()).endsWith("\n"));
    String line =
        Files.readAllLines(server.err()).stream()
            .filter(each -> each.startsWith("  beeline "))
            .findFirst()
            .orElseThrow();
    connection = comb.shell("printf '%s\\n' " + line).out().lines().skip(1).toList();
    assertThat(connection).contains(Files.readString(server.out()).strip());
  }

  @AfterAll
  static void stop() throws Exception {
    server.process().destroy();
    server.finish();
    resident.stop();
  }

  @ParameterizedTest
  @MethodSource("comb.cluster.harness.Clients#caseOfEachScript")
  void runsAsAProcess(GoldenCase golden, @TempDir Path folder) throws Exception {
    Printed.check(golden, Clients.process("beeline", folder).run(arguments(golden)), true);
  }

  @ParameterizedTest
  @MethodSource("comb.cluster.harness.Clients#otherCases")
  void givesWhatItsFolderExpects(GoldenCase golden) throws Exception {
    Printed.check(golden, resident.run(arguments(golden)), true);
  }

  @Test
  void runsTheManualsExamples(@TempDir Path folder) throws Exception {
    CombProcess beeline = Clients.process("beeline", folder);
    Manual.furnish(beeline);
    beeline.environment.put("URL", connection.get(connection.indexOf("-u") + 1));
    beeline.environment.put("USER", connection.get(connection.indexOf("-n") + 1));
    beeline.environment.put("PASSWORD_FILE", connection.get(connection.indexOf("-w") + 1));
    Manual.check("With beeline", beeline::shell);
  }

  private static List<String> arguments(GoldenCase golden) {
    List<String> arguments = new ArrayList<>(connection);
    arguments.add("--outputformat=tsv2");
    arguments.addAll(Clients.arguments(golden));
    return arguments;
  }
}
