package comb.cluster.harness;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The examples of docs/scripts.md: each a block of commands, then what they print. */
public final class Manual {
  private static final Pattern EXAMPLE =
      Pattern.compile("(?s)```sh\n(.*?)```\n\n```text\n(.*?)```\n");

  /** Runs a line of bash. */
  public interface Shell {
    Outcome run(String line) throws IOException, InterruptedException;
  }

  private Manual() {}

  /** Makes the working folder look like a built checkout, as far as the examples go. */
  public static void furnish(CombProcess process) throws IOException {
    for (String name : List.of("hql", "data", "udf")) {
      Files.createSymbolicLink(process.work.resolve(name), Comb.HOME.resolve(name));
    }
  }

  public static void check(String heading, Shell shell) throws IOException, InterruptedException {
    String page = Files.readString(Comb.HOME.resolve("docs/scripts.md"));
    assertThat(page).contains("\n## " + heading + "\n");
    String section = page.split("\n## " + heading + "\n", 2)[1].split("\n## ", 2)[0];
    List<MatchResult> examples = EXAMPLE.matcher(section).results().toList();
    assertThat(examples).isNotEmpty().hasSize(section.split("```sh\n", -1).length - 1);
    for (MatchResult example : examples) {
      Outcome outcome = shell.run("set -e\n" + example.group(1));
      assertThat(outcome.status()).as(outcome.err()).isZero();
      assertThat(outcome.out()).as(example.group(1)).isEqualTo(example.group(2));
    }
  }
}
