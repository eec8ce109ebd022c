package comb.tests;

import comb.launcher.engine.EmbeddedEngine;
import comb.tests.harness.Comb;
import comb.tests.harness.GoldenCase;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every folder of tests/cases, through its real script and the packaged jar. */
class GoldenCasesTest {
  private static final List<String> TIMES = new ArrayList<>(List.of("case,milliseconds"));

  @ParameterizedTest
  @MethodSource("comb.tests.harness.GoldenCase#all")
  void givesWhatItsFolderExpects(GoldenCase golden) throws IOException {
    Instant start = Instant.now();
    Outcome outcome = Comb.run(golden.job(), EmbeddedEngine::new);
    TIMES.add(golden + "," + Duration.between(start, Instant.now()).toMillis());
    golden.check(outcome);
  }

  @AfterAll
  static void recordTimes() throws IOException {
    Files.write(Comb.HOME.resolve("tests/target/case-times.csv"), TIMES);
  }
}
