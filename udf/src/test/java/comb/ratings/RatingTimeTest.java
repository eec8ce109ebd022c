package comb.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import comb.typed.Cells;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RatingTimeTest {
  private static long time(String text) {
    return RatingTime.of(Cells.of(text));
  }

  @ParameterizedTest
  @CsvSource({
    "2024-02-29, 2024-02-29T00:00:00Z",
    "2024-02-29 23:59:58, 2024-02-29T23:59:58Z",
    "1969-12-31T23:59:58Z, 1969-12-31T23:59:58Z",
    "2024/02/29, 2024-02-29T00:00:00Z",
    "2024-02-29T10:20+01, 2024-02-29T09:20:00Z",
    "2024-2-9T1:02:03.250, 2024-02-09T01:02:03.25Z"
  })
  void aDateIsItsInstant(String text, Instant expected) {
    assertThat(RatingTime.toInstant(time(text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2023-02-29", "2024-13-01", "2024-01-01T24:00:00", "2024-01-0x"})
  void whatNoCalendarHasIsUnreadable(String text) {
    assertThat(time(text)).isEqualTo(RatingTime.UNREADABLE);
  }
}
