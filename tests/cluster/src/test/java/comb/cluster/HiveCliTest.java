package comb.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import comb.cluster.harness.Clients;
import comb.cluster.harness.Manual;
import comb.cluster.harness.Printed;
import comb.cluster.harness.ResidentClient;
import comb.tests.harness.CombProcess;
import comb.tests.harness.GoldenCase;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every golden case under Hive 3's hive -f. */
class HiveCliTest {
  private static ResidentClient resident;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    resident = new ResidentClient("hive", folder);
  }

  @AfterAll
  static void stop() throws Exception {
    resident.stop();
  }

  @ParameterizedTest
  @MethodSource("comb.cluster.harness.Clients#caseOfEachScript")
  void runsAsAProcessAndLeavesNothing(GoldenCase golden, @TempDir Path folder) throws Exception {
    CombProcess hive = Clients.process("hive", folder);
    Printed.check(golden, hive.run(Clients.arguments(golden)), false);
    assertThat(hive.work).isEmptyDirectory();
    assertThat(hive.temporary).isEmptyDirectory();
  }

  @ParameterizedTest
  @MethodSource("comb.cluster.harness.Clients#otherCases")
  void givesWhatItsFolderExpects(GoldenCase golden) throws Exception {
    Printed.check(golden, resident.run(Clients.arguments(golden)), false);
  }

  /** One of them is hive -i hql/functions.hql. */
  @Test
  void runsTheManualsExamples(@TempDir Path folder) throws Exception {
    CombProcess hive = Clients.process("hive", folder);
    Manual.furnish(hive);
    Manual.check("With hive", hive::shell);
  }
}
