package comb.text.link;

import static comb.text.link.Outcome.BARE_DOMAIN;
import static comb.text.link.Outcome.BESIDE_UNDERSCORE;
import static comb.text.link.Outcome.NOT_IN_ANGLE_BRACKETS;
import static comb.text.link.Outcome.ODD_CHARACTER;
import static comb.text.link.Outcome.ODD_HOST;
import static comb.text.link.Outcome.PASS;
import static comb.text.link.Outcome.SCHEME_WITHOUT_SLASHES;
import static comb.text.link.Outcome.SECOND_LINK;
import static comb.text.link.Outcome.UNKNOWN_ENTITY;
import static comb.text.link.Outcome.UNKNOWN_SCHEME;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/**
 * Checks against public files that cannot ship here. COMB_DATA names their folder. The suites are
 * those of linkify-it (MIT) and of the GitHub Flavored Markdown spec (CC BY-SA 4.0). Most cases
 * that differ expect a bare domain, a scheme without slashes, or no link where a reader sees one.
 */
@EnabledIfEnvironmentVariable(named = "COMB_DATA", matches = ".+")
class PublicDataTest {
  @Test
  void movieLensUrlsFillTheirFields() throws IOException {
    Path items = data("ml-100k/u.item");
    List<String> fields =
        Files.readAllLines(items, ISO_8859_1).stream()
            .map(line -> line.split("\\|")[4])
            .filter(field -> !field.isEmpty())
            .toList();
    assertThat(fields).hasSize(1679);
    // One field has a raw space, which ends any link; the dots before it then read as an ellipsis.
    assertThat(fields).filteredOn(field -> field.contains(" ")).hasSize(1);
    assertThat(Found.in(Files.readAllBytes(items)))
        .isEqualTo(fields.stream().map(field -> field.replaceFirst("\\.* .*", "")).toList());
  }

  @Test
  void linkifyLinks() throws IOException {
    assertThat(outcomes(SuiteCase.linkifyLinks(data("link-suites/linkify-it-links.txt"))))
        .isEqualTo(
            Map.of(PASS, 92, BARE_DOMAIN, 20, ODD_HOST, 2, ODD_CHARACTER, 2, SECOND_LINK, 1));
  }

  @Test
  void linkifyNotLinks() throws IOException {
    assertThat(outcomes(SuiteCase.linkifyNotLinks(data("link-suites/linkify-it-not-links.txt"))))
        .isEqualTo(Map.of(PASS, 35, BESIDE_UNDERSCORE, 2, UNKNOWN_SCHEME, 1));
  }

  @Test
  void markdownAutolinks() throws IOException {
    assertThat(outcomes(SuiteCase.markdown(data("link-suites/gfm-spec.txt"), "Autolinks")))
        .isEqualTo(
            Map.of(
                PASS,
                9,
                NOT_IN_ANGLE_BRACKETS,
                5,
                SCHEME_WITHOUT_SLASHES,
                2,
                ODD_HOST,
                2,
                ODD_CHARACTER,
                1));
  }

  @Test
  void markdownExtendedAutolinks() throws IOException {
    Path spec = data("link-suites/gfm-spec.txt");
    assertThat(outcomes(SuiteCase.markdown(spec, "Autolinks (extension)")))
        .isEqualTo(Map.of(PASS, 8, ODD_HOST, 1, ODD_CHARACTER, 1, UNKNOWN_ENTITY, 1));
  }

  private static Map<Outcome, Integer> outcomes(List<SuiteCase> cases) {
    Map<Outcome, Integer> counts = new TreeMap<>();
    cases.forEach(suiteCase -> counts.merge(Outcome.of(suiteCase), 1, Integer::sum));
    return counts;
  }

  private static Path data(String name) {
    return Path.of(System.getenv("COMB_DATA"), name);
  }
}
