package comb.text.regex;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A poor choice of literals changes only the speed, so no other test would notice it. */
class RequiredKeysTest {
  private static Keys required(String regex) {
    return RequiredKeys.of(new RegexParser(regex, false).parse(), false, 1000);
  }

  @ParameterizedTest
  @CsvSource({
    "whale|ship, whale ship, true",
    "colou?r, colour color, true",
    "gr[ae]y, gray grey, true",
    "(ab){2}, abab, true",
    "\\bwhale\\b, whale, false",
    "\\w+@\\w+\\.com, .com, false",
    "a.*(Ahab|Starbuck), Ahab Starbuck, false",
    "(error)+x*, error, false"
  })
  void choosesTheRarest(String regex, String strings, boolean exact) {
    assertThat(required(regex).strings).containsExactlyInAnyOrder(strings.split(" "));
    assertThat(required(regex).exact).isEqualTo(exact);
  }

  @ParameterizedTest
  @CsvSource({"(whale)?", "whale|.", "^$", "[a-z]+", "[^a]"})
  void givesUpWhenNoneIsRequiredOrRare(String regex) {
    assertThat(required(regex)).isSameAs(Keys.UNKNOWN);
  }
}
