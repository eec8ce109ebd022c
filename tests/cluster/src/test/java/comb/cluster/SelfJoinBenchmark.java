package comb.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import comb.cluster.harness.Clients;
import comb.cluster.harness.Printed;
import comb.cluster.harness.YarnCluster;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * Only tests/bench/run starts this. It runs similar on three nodes, over the file that the property
 * ratings names, and copies Tez's record of the tasks to the file that the property history names.
 */
class SelfJoinBenchmark {
  @Test
  void fourTiles(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws Exception {
    String ratings = System.getProperty("ratings");
    List<String> arguments =
        Clients.arguments(
            Clients.script("movie_similarity.hql"), List.of("ratings=file:" + ratings, "tiles=4"));
    // Tez 0.10.2 fails on large rows if a task's share of the sort buffer is under 16 MB
    // (TEZ-4542).
    arguments.addAll(
        Clients.settings(List.of("tez.runtime.io.sort.mb=64", "tez.am.speculation.enabled=false")));
    YarnCluster cluster = new YarnCluster(folder);
    try {
      Outcome outcome = cluster.start("hive", arguments).finish();
      Outcome embedded = new CombProcess(folder.resolve("embedded")).run("similar", ratings);
      assertThat(Printed.succeed(outcome)).hasLineCount(embedded.rows().size());
      Files.copy(cluster.containers.history(outcome.err()), Path.of(System.getProperty("history")));
    } finally {
      cluster.stop();
    }
  }
}
