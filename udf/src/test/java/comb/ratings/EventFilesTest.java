package comb.ratings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.ratings.parsing.RatingLayouts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files for the measures that need no ratings. */
class EventFilesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1\t10\n2\t007\n",
        "1::10\r\n2::007\r\n1::10",
        "1 10\n2 007\n",
        "\"1\";\"10\"\n\n\"2\";\"007\"\n",
        "1, 10\n2, 007\n",
        "1,10,1609459200\n2,007,1609459201\n1,10,1609459202\n",
        "1,10,2021-01-01\n2,007,2021-01-02\n",
        "1,10,view\n2,007,buy\n",
        "Views, by day\n\nProduct ID,User ID,Date\n10,1,3 Mar\n007,2,4 Mar\n10,1,5 Mar\n",
        "user,item\n1,10\nuser,item\n2,007\n",
        ",user,item\n0,1,10\n1,2,007\n"
      })
  void everyFormGivesTheSameEvents(String file) {
    assertThat(read(file, null)).containsExactly("1/10=1", "2/007=1");
  }

  @Test
  void ratingsAreKeptUnlessTheyAreLeftOut() {
    assertThat(read("1,10,4.5\n", null)).containsExactly("1/10=4.5");
    assertThat(read("1 10 4.5\n", null)).containsExactly("1/10=4.5");
    assertThat(read("a\t1\nb 2\t3\nc\t1\n", null)).containsExactly("a/1=1", "b 2/3=1", "c/1=1");
    assertThat(read("1,10,4.5\n", "user,item")).containsExactly("1/10=1");
    assertThat(read("user,item,size\n1,10,38\n2,10,40\n3,10,XL\n", null)).hasSize(3);
    assertThat(read("who,item,rating\n1,10,\n", "user=who,rating=-")).containsExactly("1/10=1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          buyer,ware\\n1,10\\n2,10 => line 1 may be a header or an event
          My export,2024\\n1,10\\n2,10 => line 1 may be a header or an event
          user 1\\t10\\nuser 2\\t10 => could be separated by tab or by space
          session,page\\nann,tea => line 1 may be a header or an event
          user,item\\nann,Thing, The => line 2: 'Thing, The' may be one item
          user,thing\\nann,tea => line 1 may be a header or an event
          1,10\\n2\\n3,10 => line 2: a rating needs 2 fields
          1,10,4\\n2,10,five => line 2: the rating 'five' is no number
          1,10\\nuser,item\\n2,10 => stands above the header
          user\\titem\\tnote\\tday\\na\\ttea\\t"so\\ngood"\\t1 => line 2: a quote is not closed on its line
          user,item,Stars (1-5)\\na,tea,5\\nb,tea,N/A\\nb,jam,1 => could be the rating
          user,item\\nann,Tea,green => line 2: 'Tea,green' may be one item
          user,item\\nx,ann,tea\\ny,ann,jam\\nz,bob,tea => the first column looks like row numbers
          0,7,10\\n1,7,20\\n2,8,10 => the first column looks like row numbers
          """)
  void whatIsDoubtfulIsRefused(String file, String message) {
    assertThatThrownBy(() -> read(file.translateEscapes(), null)).hasMessageContaining(message);
  }

  private static List<String> read(String file, String columns) {
    return new Pipeline(
            file.getBytes(UTF_8), new RatingLayouts(null, columns, true, false), 1 << 20, 2, 2)
        .ratings();
  }
}
