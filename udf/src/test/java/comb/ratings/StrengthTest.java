package comb.ratings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.ratings.parsing.RatingLayouts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrengthTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "user,item,strength,time | ",
        "user,item,weight,time   | strength=weight",
        "user,item,rating,time   | rating=-,strength=rating",
        "a,b,c,d                 | user,item,strength,time"
      })
  void strengthsAddUpAndCountByTheirFourthRoot(String header, String columns) {
    // A later view does not erase a purchase, a return cancels one, and a strength may fade away.
    String text = header + "\nu,a,15,1\nu,b,81,1\nu,a,1,2\nu,c,5,1\nu,c,-6,2\nu,d,1e-9,1\n";
    assertThat(read(text, columns)).containsExactly("u/a=2", "u/b=3", "u/c=0", "u/d=0");
  }

  @Test
  void aRatingWinsUnlessTheStrengthIsNamed() {
    String text = "user,item,strength,rating\nu,a,16,5\n";
    assertThat(read(text, null)).containsExactly("u/a=5");
    assertThat(read(text, "strength=strength")).containsExactly("u/a=2");
    for (String both : List.of("rating=rating,strength=strength", "user,item,strength,rating")) {
      assertThatThrownBy(() -> read(text, both))
          .hasMessageContaining("both a rating and a strength");
    }
    assertThatThrownBy(() -> read(text, "strength=weight")).hasMessageContaining("strength");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "much    | the strength 'much' is no number",
        "1e9     | the strength '1e9' is beyond the limit",
        "\"1,500\" | the comma in the strength '1,500'"
      })
  void aBadStrengthIsNotCalledARating(String written, String reason) {
    assertThatThrownBy(() -> read("user,item,strength\nu,a,1\nu,b," + written + "\n", null))
        .hasMessageContaining(reason);
  }

  private static List<String> read(String text, String columns) {
    return new Pipeline(
            text.getBytes(UTF_8), new RatingLayouts(null, columns, true, false), 30, 1, 2)
        .ratings();
  }
}
