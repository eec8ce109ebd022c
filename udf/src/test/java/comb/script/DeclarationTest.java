package comb.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclarationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          top whole 1.. = 15       |           | 15
          top whole 1.. = 15       | +03       | 3
          tiles whole 1..1000      |           | NULL
          weight number 0..1 = 0.5 | .25       | CAST('0.25' AS DOUBLE)
          count flag               |           | false
          count flag               | TRUE      | true
          columns text             | a'b;${c}é | 'a\\u0027b\\u003b\\u0024\\u007bc\\u007d\\u00e9'
          """)
  void aValueBecomesALiteral(String declaration, String given, String literal) {
    assertThat(literal(declaration, given)).isEqualTo(literal);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          min_co_raters whole 1.. = 8 | 0      | --min-co-raters must be a whole number of at least 1, got '0'
          top whole 1.. = 15          | 1; --  | must be a whole number
          top whole 1.. = 15          | 1.5    | must be a whole number
          min_score number = 0.4      | NaN    | --min-score must be a number, got 'NaN'
          count flag                  | yes    | must be true or false
          """)
  void aBadValueIsRefusedByName(String declaration, String given, String message) {
    assertThatThrownBy(() -> literal(declaration, given)).hasMessageContaining(message);
  }

  @Test
  void aDefaultMayDependOnAChoice() {
    Declaration score = new Declaration("min_score number = 0.4 if measure is blend else 0");
    assertThat(score.value(null, Map.of("measure", "blend"))).isEqualTo("0.4");
    assertThat(score.value(null, Map.of("measure", "jaccard"))).isEqualTo("0");
    assertThat(score.value("0.1", Map.of("measure", "jaccard"))).isEqualTo("0.1");
    assertThatThrownBy(() -> literal("measure choice a|b|c-d = a", "c"))
        .hasMessageContaining("--measure must be a, b or c-d, got 'c'");
  }

  private static String literal(String text, String given) {
    Declaration declaration = new Declaration(text);
    return declaration.literal(declaration.value(given, Map.of()));
  }
}
