package comb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The commands of the README and the manual, run from the release archive, outside the checkout.
 */
@Tag("slow")
class ManualTest {
  private static final Pattern COMMANDS = Pattern.compile("(?ms)^```sh\n(.*?)^```$");

  @TempDir static Path folder;
  private static CombProcess comb;
  private static Path release;

  /** Two first runs at once give their results, and the fast start is prepared after them. */
  @BeforeAll
  static void unpack() throws Exception {
    comb = new CombProcess(folder.resolve("a space [1] {a} *?"));
    assertThat(
            comb.shell(
                    "tar -xzf \"$(ls -t '"
                        + Comb.HOME
                        + "'/scripts/release/target/comb-*.tar.gz | head -1)\" --strip-components=1")
                .status())
        .isZero();
    release = comb.work;
    comb.command =
        Files.createSymbolicLink(folder.resolve("comb"), release.resolve("scripts/comb"));
    // A lock that a killed run left.
    Files.createSymbolicLink(release.resolve("lib/lock"), Path.of("999999999"));
    List<CombProcess.Running> runs =
        List.of(comb.start("index", "data/texts"), comb.start("index", "data/texts"));
    assertThat(runs.get(0).finish())
        .isEqualTo(runs.get(1).finish())
        .extracting(Outcome::status)
        .isEqualTo(0);
    assertThat(Files.readString(runs.get(0).err())).doesNotContain("preparing");
    assertThat(comb.shell("ls lib/*.jsa").status()).isNotZero();
    assertThat(comb.shell("until [ -s lib/*.jsa ]; do sleep 1; done; scripts/comb --prepare"))
        .isEqualTo(new Outcome(0, "", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/command.md",
        "docs/jobs.md",
        "docs/movies.md",
        "docs/queries.md",
        "docs/tables.md",
        "docs/text.md"
      })
  void everyCommandWorks(String page) throws Exception {
    List<String> blocks =
        COMMANDS
            .matcher(Files.readString(release.resolve(page)))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).isNotEmpty();
    for (String block : blocks) {
      Outcome outcome = comb.shell("set -e\n" + block + "wait");
      assertThat(outcome.status()).as(outcome.err()).isZero();
      assertThat(outcome.out().lines()).as(block).hasSizeGreaterThan(1);
    }
  }

  @Test
  void aFolderWithACommaIsRefused() throws Exception {
    comb.shell("COMB_JAVA_OPTIONS=-Dcomb.jar=a,b/comb-udf.jar scripts/comb index data/texts")
        .assertFails("without a comma");
  }

  @Test
  void theReadmeShowsWhatItsFirstCommandPrints() throws IOException {
    Outcome shown =
        Comb.runOnTerminal(
            "similar",
            Comb.sample("ratings.csv"),
            "--items",
            Comb.sample("movies.csv"),
            "-m",
            "Alien (1979)",
            "-k",
            3);
    assertThat(Comb.HOME.resolve("README.md")).content().contains("```\n" + shown.out() + "```");
  }
}
