package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command on the newest Java that it supports, and on those that are too old. */
class JavaReleasesTest {
  private static final List<Object> SIMILAR =
      List.of("similar", Comb.sample("ratings.csv"), "--items", Comb.sample("movies.csv"));

  @TempDir Path folder;
  private CombProcess comb;

  @BeforeEach
  void makeFolders() throws IOException {
    comb = new CombProcess(folder);
  }

  @Test
  @Tag("slow")
  void java25BuildsACheckoutAndGivesTheSameBytesWithoutAWarning() throws Exception {
    String jdk = System.getenv("JAVA_25_HOME");
    assertThat(jdk).as("JAVA_25_HOME, which must name a JDK 25").isNotNull();
    assertThat(Path.of(jdk, "release")).content().contains("JAVA_VERSION=\"25");
    // Java then fails, where it would ignore an archive of classes that does not suit it.
    comb.environment.put("COMB_JAVA_OPTIONS", "-Xshare:on");
    Outcome expected = comb.run(SIMILAR);
    assertThat(expected.rows()).hasSizeGreaterThan(100);

    String copy = "tar -C '" + Comb.HOME + "' -c --exclude=target --exclude=.git . | tar -x";
    assertThat(comb.shell(copy).status()).isZero();
    comb.command = comb.work.resolve("scripts/comb");
    comb.environment.put("JAVA_HOME", jdk);
    String building = "comb: building (the first build downloads Hive)\n";
    assertThat(comb.run(SIMILAR))
        .isEqualTo(new Outcome(0, expected.out(), building + expected.err()));
    Path lib = comb.work.resolve("scripts/launcher/target/lib");
    assertThat(lib).isDirectoryContaining("glob:**.jsa");
    assertThat(lib.resolve("build.log")).content().doesNotContain("WARNING:");

    assertThatAServerAndItsClientAreQuiet();
  }

  /** These formats are the ones that load native code or use Unsafe. */
  private void assertThatAServerAndItsClientAreQuiet() throws Exception {
    CombProcess.Running server = comb.start("serve", "--port", 0, "--warehouse", "shop");
    try {
      server.await(() -> Files.readString(server.out()).endsWith("\n"));
      String statements =
          """
          CREATE TABLE o STORED AS ORC TBLPROPERTIES ('orc.compress'='ZSTD') AS SELECT 7 AS a;
          CREATE TABLE p STORED AS PARQUET TBLPROPERTIES ('parquet.compression'='SNAPPY')
          AS SELECT a FROM o;
          SELECT a FROM p
          """;
      assertThat(
              comb.run("sql", "-e", statements, "--jdbc", Files.readString(server.out()).strip()))
          .isEqualTo(new Outcome(0, "a\n7\n", ""));
    } finally {
      server.process().destroy();
    }
    assertThat(server.finish().err()).startsWith("comb: ready").hasLineCount(3);
  }

  /** The last two have no release file, like Java 8's jre folder or a version manager's shim. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          JAVA_VERSION="11.0.2"    |                             | 11
          JAVA_VERSION="1.8.0_402" |                             | 8
                                   | openjdk version "16" 2021   | 16
                                   | java version "1.8.0_402"    | 8
          """)
  void aJavaThatIsTooOldIsNamed(String release, String answer, int version) throws Exception {
    Path java = Files.createDirectories(folder.resolve("old jdk/bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\necho '" + answer + "' >&2\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
    if (release != null) {
      Files.writeString(folder.resolve("old jdk/release"), release + "\n");
    }
    comb.environment.put("JAVA_HOME", folder.resolve("old jdk").toString());
    comb.run(SIMILAR).assertFails("is Java " + version + ", which is too old", "17 or later");
  }
}
