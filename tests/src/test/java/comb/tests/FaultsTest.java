package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real command, in a process of its own, when things go wrong around it. */
@EnabledOnOs(OS.LINUX)
class FaultsTest {
  @TempDir Path folder;
  private CombProcess comb;

  @BeforeEach
  void makeFolders() throws IOException {
    comb = new CombProcess(folder);
  }

  @Test
  void aRunOpensNoPortAndTouchesNothingInAnyLocale() throws Exception {
    Files.writeString(comb.work.resolve("é.txt"), "istanbul\nçilek\n");
    Instant before = Files.getLastModifiedTime(comb.work).toInstant();
    comb.environment.putAll(
        Map.of(
            "LC_ALL",
            "C",
            "LANG",
            "C",
            "TZ",
            "Pacific/Kiritimati",
            "COMB_JAVA_OPTIONS",
            "-Duser.language=tr -Duser.country=TR"));
    CombProcess.Running running =
        comb.start("jumble", "é.txt", "--solve", "LUBNATSI", "--solve", "keliç");
    while (running.process().isAlive()) {
      assertThat(running.listeningAddresses()).isEmpty();
      Thread.sleep(50);
    }
    assertThat(running.finish())
        .isEqualTo(
            new Outcome(
                0,
                "letters\tcount\twords\nABILNSTU\t1\tISTANBUL\nEIKLÇ\t1\tÇILEK\n",
                "comb: lines read: 2\n"));
    assertThat(Files.getLastModifiedTime(comb.work).toInstant()).isEqualTo(before);
    assertThat(comb.temporary).isEmptyDirectory();
  }

  @Test
  void ctrlCAndKillLeaveTheOldResultAndDoNotSpoilTheNextRun() throws Exception {
    Path result = Files.writeString(comb.work.resolve("result.tsv"), "old");
    for (String signal : List.of("INT", "KILL")) {
      CombProcess.Running running =
          comb.start("sql", "-e", Comb.ENDLESS_QUERY, "-o", result, "--force");
      running.await(
          () ->
              Arrays.stream(comb.work.toFile().listFiles())
                  .anyMatch(file -> file.isHidden() && file.length() > 0));
      Thread.sleep(1500);
      running.signal(signal);
      assertThat(running.finish()).isEqualTo(new Outcome(signal.equals("INT") ? 130 : 137, "", ""));
      assertThat(result).hasContent("old");
      assertThat(comb.temporary.toFile().list()).hasSize(signal.equals("INT") ? 0 : 1);
    }
    assertThat(comb.run("index", Comb.sample("texts"), "-o", result, "--force").status()).isZero();
    assertThat(result).content().contains("records@example.org");
    assertThat(comb.work.toFile().list()).containsExactly("result.tsv");
    assertThat(comb.temporary).isEmptyDirectory();
  }

  @Test
  void aClosedPipeEndsTheRunQuietly() throws Exception {
    Files.writeString(comb.work.resolve("many"), "owl\n".repeat(100_000));
    assertThat(comb.shell("set -o pipefail; \"$COMB\" grep -e owl many | head -2"))
        .isEqualTo(new Outcome(0, "pattern\tfile\tline\ttext\nowl\tmany\t1\towl\n", ""));
    assertThat(comb.temporary).isEmptyDirectory();
  }

  @Test
  void anUnreadableFileIsNamed() throws Exception {
    Files.setPosixFilePermissions(
        Files.writeString(comb.work.resolve("secret"), "owl\n"), Set.of());
    String asOrdinaryUser =
        "root".equals(System.getProperty("user.name"))
            ? "setpriv --bounding-set=-dac_override,-dac_read_search "
            : "";
    comb.shell(asOrdinaryUser + "\"$COMB\" grep -e owl .")
        .assertFails("cannot read ./secret", "Permission denied");

    Path shut = Files.createDirectories(comb.work.resolve("logs/shut"));
    Files.writeString(shut.resolve("a.log"), "owl\n");
    Files.setPosixFilePermissions(shut, PosixFilePermissions.fromString("r--r--r--"));
    comb.shell(asOrdinaryUser + "\"$COMB\" grep -e owl logs")
        .assertFails("cannot read logs/shut/a.log, as its folder cannot be entered");
  }

  @Test
  void aFullDiskIsNamedAndLeavesNoPartOfAResult() throws Exception {
    assumeTrue(comb.shell("unshare -rm true").status() == 0, "needs user namespaces");
    Files.write(
        comb.work.resolve("many"),
        IntStream.range(0, 1_000_000).mapToObj(line -> "an owl on line " + line).toList());
    String small =
        "mkdir -p small; unshare -rm bash -c 'mount -t tmpfs -o size=8m none small; %s; status=$?; ls -A small | grep -v failed; exit $status'";
    comb.shell(small.formatted("\"$COMB\" grep -e owl many -o small/result.tsv"))
        .assertFails("cannot write small/result.tsv", "No space left");
    comb.shell(small.formatted("TMPDIR=small \"$COMB\" grep -e owl many"))
        .assertFails("working disk is full", "TMPDIR");
  }

  @Test
  @Tag("slow")
  void aFullWarehouseIsNamed() throws Exception {
    assumeTrue(comb.shell("unshare -rm true").status() == 0, "needs user namespaces");
    Files.write(
        comb.work.resolve("many"),
        Stream.generate(() -> "owl " + UUID.randomUUID()).limit(600_000).toList());
    String small =
        "mkdir -p small; unshare -rm bash -c 'mount -t tmpfs -o size=9m none small; \"$COMB\" %s --warehouse small'";
    for (String job :
        List.of(
            "grep -e owl many --save t",
            "sql -e \"CREATE TABLE t AS SELECT uuid() AS id FROM (SELECT explode(split(space(600000), space(1)))) blanks\"")) {
      Outcome full = comb.shell(small.formatted(job));
      full.assertFails("/small");
      assertThat(full.err()).doesNotContain("TMPDIR");
    }
  }

  /**
   * Users with ids of 36 characters and two ratings each; one item that two million users rated.
   */
  @ParameterizedTest
  @Tag("slow")
  @CsvSource({"500000, true", "2000000, false"})
  void lopsidedRatingsFitASmallHeap(int users, boolean longIds) throws Exception {
    try (Writer out = Files.newBufferedWriter(comb.work.resolve("ratings"))) {
      for (int user = 0; user < users; user++) {
        Object id = longIds ? UUID.randomUUID() : user;
        out.write(
            id
                + ",hit,"
                + (1 + user / 200 % 5)
                + "\n"
                + id
                + ","
                + user % 200
                + ","
                + (1 + user / 200 % 5)
                + "\n");
      }
    }
    comb.environment.put("COMB_HEAP", "512m");
    assertThat(comb.run("similar", "ratings").rows())
        .hasSize(200 + 15)
        .allMatch(row -> row.get(2).equals("1.0") && row.get(5).equals("" + users / 200));
  }

  @Test
  void tooLittleHeapNamesWhatHelps() throws Exception {
    try (Writer out = Files.newBufferedWriter(comb.work.resolve("ratings"))) {
      for (int rating = 0; rating < 9000; rating++) {
        out.write(rating % 2 + "\t" + rating / 2 + "\t" + rating % 5 + "\n");
      }
    }
    comb.environment.put("COMB_HEAP", "256m");
    comb.run("similar", "ratings", "-p", 1, "-l", -1, "-k", 99_999, "--tiles", 1)
        .assertFails("not enough memory", "COMB_HEAP=2g");
  }

  @Test
  void inputsPastALimitAreRefusedInASmallHeap() throws Exception {
    try (RandomAccessFile huge = new RandomAccessFile(comb.work.resolve("huge").toFile(), "rw")) {
      huge.setLength(4L << 30);
    }
    Files.write(
        comb.work.resolve("patterns"),
        IntStream.range(0, 600_000).mapToObj(Integer::toString).toList());
    comb.environment.put("COMB_HEAP", "512m");
    comb.run("index", "huge").assertFails("huge has a line beyond the limit of 100 MB");
    comb.run("popular", Comb.sample("ratings.csv"), "--items", "huge")
        .assertFails("huge is beyond the limit of 64 MB");
    comb.run("grep", "-f", "patterns", "patterns").assertFails("500,000");
  }
}
