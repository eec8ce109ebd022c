package comb.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command in a checkout that has never been built. It is here because it takes a minute. */
class FirstRunTest {
  @Test
  void twoFirstRunsBuildOnceAndAChangeBuildsAgain(@TempDir Path folder) throws Exception {
    CombProcess comb = new CombProcess(folder);
    String copy = "tar -C '" + Comb.HOME + "' -c --exclude=target --exclude=.git . | tar -x";
    assertThat(comb.shell(copy).status()).isZero();
    comb.command = comb.work.resolve("scripts/comb");
    List<String> job = List.of("jumble", "data/words.txt", "--solve", "wlo");

    List<CombProcess.Running> runs = List.of(comb.start(job), comb.start(job));
    StringBuilder notes = new StringBuilder();
    for (CombProcess.Running run : runs) {
      Outcome outcome = run.finish();
      assertThat(outcome.rows()).containsExactly(List.of("LOW", "2", "LOW OWL"));
      notes.append(outcome.err());
    }
    assertThat(notes).containsOnlyOnce("comb: building");

    Files.writeString(comb.work.resolve("udf/src/main/java/comb/Broken.java"), "not Java");
    assertThat(comb.run(job).err()).contains("the build failed; see", "build.log");
  }
}
