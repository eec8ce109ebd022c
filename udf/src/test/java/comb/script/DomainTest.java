package comb.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.script.Domain.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DomainTest {
  @Test
  void valuesAreTyped() {
    assertThat(new Domain(Kind.WHOLE, "1").parse("+03", "")).isEqualTo(3);
    assertThat(new Domain(Kind.LARGE).parse("-9999999999", "")).isEqualTo(-9_999_999_999L);
    assertThat(new Domain(Kind.NUMBER, "0", "1").parse(".25", "")).isEqualTo(0.25);
    assertThat(Domain.FLAG.parse("TRUE", "")).isEqualTo(true);
    assertThat(Domain.TEXT.parse("a'b;\n${c}é", "")).isEqualTo("a'b;\n${c}é");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          WHOLE  | 1       | 0          | --it must be a whole number of at least 1, got '0'
          WHOLE  | 1       | 1; --      | must be a whole number
          WHOLE  | 1       | 1.5        | must be a whole number
          WHOLE  | 1       | 9999999999 | must be a whole number from 1 to 999999999
          NUMBER |         | NaN        | --it must be a number, got 'NaN'
          NUMBER | 0 1     | 1.01       | must be a number from 0 to 1
          FLAG   |         | yes        | --it must be true or false
          TEXT   | a b c d | e          | --it must be a, b, c or d, got 'e'
          """)
  void aBadValueIsRefusedByName(Kind kind, String limits, String given, String message) {
    Domain domain = new Domain(kind, limits == null ? new String[0] : limits.split(" "));
    assertThatThrownBy(() -> domain.parse(given, "--it")).hasMessageContaining(message);
  }

  @Test
  void usersTextIsEscapedForHive() {
    assertThat(Quoting.string("a'b;${c}é"))
        .isEqualTo("'a\\u0027b\\u003b\\u0024\\u007bc\\u007d\\u00e9'");
    assertThat(Quoting.ascii("é\n\\d \\u00e9")).isEqualTo("\\u00e9\\u000a\\d \\u005cu00e9");
  }
}
