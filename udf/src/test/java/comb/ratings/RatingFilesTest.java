package comb.ratings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.common.CombException;
import comb.ratings.parsing.RatingLayouts;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ratings as people save them. */
class RatingFilesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1\t10\t4.5\n2\t007\t3\n",
        "1::10::4.5::9\r\n2::007::3::9",
        "1|10|4.5\r2|007|3\r",
        "1;10;4,5\n2;007;3,0\n",
        "1\t10\t4,5\n2\t007\t3\n",
        "1,10,\"4,5\"\n2,007,3\n",
        " 1 , 10 , 4.50 \n\n2,\u00A0007\u00A0,+3e0\n,,\n",
        "  1   10\t4.5\n2 007  3.  \n",
        "\"1\" \"10\" \"4.5\" \"so good\"\n\"2\" \"007\" \"3\" \"\"\n",
        "1,10,4.5,loved it\n2,007,3,\"so, \"\"so\"\"\"\n",
        "1,10,4.5,,\n2,007,3,,\n",
        "1,10,4.5000004\n2,007,2.9999995\n",
        "sep=;\nUser ID;Product-ID;Score\n1;10;4,5\n2;007;3\n",
        "# Each user and movie rating\n\nuser,movie,rating\n1,10,4.5\n2,007,3\n",
        ",userId,movieId,rating\n0,1,10,4.5\n1,2,007,3.0\n",
        "movie,movieId,user,rating\n\"Heat, The\",10,1,4.5\nUp,007,2,3\n",
        "user,item,rating,date,timestamp\n1,10,4.5,x,1\n2,007,3,y,2\n",
        "user,item,rating,date\n1,10,4.5,03/04/2021\n2,007,3,4 Mar 2021\n",
        "user,item,rating,note\n1,10,4.5,good, really\n2,007,3,so,so\n",
        "user,item,rating,votes\n1,10,4.5,12,\n2,007,3,0,\n",
        "user,item,rating\n1,10,4.5,extra\n2,007,3,978300760\n",
        "user,item,rating\n1,10,4.5\n\uFEFFuser,item,rating\n2,007,3\n",
        "\"User-ID\";\"ISBN\";\"Book-Rating\"\n\"1\";\"10\";\"4.5\"\n\"2\";\"007\";\"3\"\n"
      })
  void everyFormGivesTheSameRatings(String file) {
    assertThat(read(file, null, null)).containsExactly("1/10=4.5", "2/007=3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          1,10,five\\n2,10,3 => f, line 1: the rating 'five' is no number; mend it
          1,10,3\\n\\n2,10,NaN\\n3,10, => f, line 3: the rating 'NaN' is no number (2 bad lines in all)
          1,10,3\\n2,10,1e999999999 => line 2: the rating '1e999999999' is beyond the limit
          1,10,3\\n2,10,\\\\N => line 2: the rating is missing; mend it
          1,10,3\\n,10,3 => line 2: the user is empty
          1,10,3\\n2,10 => line 2: a rating needs 3 fields separated by comma
          My ratings\\n1,10,3\\n2,10,3 => f, line 1:
          uid,mid,stars\\n1,10,3 => fill in --columns user=NAME,item=NAME (
          1,10,3\\n2,10,4,5 => line 2: '4,5' may be one rating with a comma in it
          user,item,rating\\n2,10,4,5 => line 2: '4,5' may be one rating with a comma in it
          user,item,strength\\na,tea,1,000 => line 2: '1,000' may be one rating with a comma in it
          user,item,rating,time\\na,tea,2,499.50,1700000000 => '2,499.50' may be one rating
          user,item,rating\\na,Rioja, 2019,4.5 => line 2: 'Rioja, 2019' may be one item
          b,tea,4\\nc,Rioja, 2019,4.5 => line 2: 'Rioja, 2019' may be one item
          user,rating,item\\na,4,Tea,green => line 2: 'Tea,green' may be one item
          user,item,price,rating\\na,tv,1,299.00,5 => line 2: the rating may be '299.00' or a number after it
          user,item,rating\\na,tea,1.299,50 => the rating may be '1.299' or a number after it
          user,item,rating\\na,tea,1,000 EUR => '1,000 EUR' may be one rating
          user,item,rating\\na,tea,3,6667 => the rating may be '3' or a number after it
          user|item|rating\\nx|1|7|4.5\\ny|1|8|2\\nz|2|7|3 => the first column looks like row numbers
          user item rating\\n1 a tea 3\\n2 a jam 4\\n3 b tea 5 => give --columns -,user,item,rating
          1|10|3\\n2|10|1,234 => may mark thousands or decimals
          1,10,3,"two\\nlines => line 1: a quote is not closed
          1,10,3\\nuser,item,rating\\n2,10,3 => line 1: this looks like a rating, but stands above the header
          user,item,rating,score\\n1,10,3,4 => both 'rating' and 'score' could be the rating; say which with --columns
          a,b,3,c;d;4 => could be separated by comma or by semicolon; say which with --delimiter
          user item rating\\n1 7 10 3\\n2 7 20 4\\n3 8 10 5 => the first column looks like row numbers
          id user item rating\\n9 a 7 10 3\\n2 b 7 20 4\\n5 c 8 10 5 => the first column looks like row numbers
          0,7,10,3\\n1,7,20,4\\n2,8,10,5 => the first column looks like row numbers
          user,item,rating => f holds no ratings
          1::Toy Story (1995)::Animation => check that it is not the catalogue
          PK\\0\\0 => holds NUL bytes
          1,a,3,03/04/2021\\n1,a,4,04/03/2021 => user '1' rated item 'a' more than once
          """)
  void whatIsWrongOrAmbiguousIsNamed(String file, String message) {
    assertThatThrownBy(() -> read(file.translateEscapes(), null, null))
        .isInstanceOf(CombException.class)
        .hasMessageContaining(message);
  }

  @Test
  void optionsSettleADoubt() {
    assertThat(read("a,b,3,c;d;4", "semicolon", null)).containsExactly("a,b,3,c/d=4");
    assertThat(read("1,10,3\n2,10,4,5", null, "user,item,rating"))
        .containsExactly("1/10=3", "2/10=4");
    assertThat(read("0,7,10,3\n1,7,20,4", null, "-,user,item,rating"))
        .containsExactly("7/10=3", "7/20=4");
    assertThat(read("stars,uid,mid\n3,1,10", null, "user=uid,item=mid,rating=stars"))
        .containsExactly("1/10=3");
    assertThat(read("user,item,rating,score\n1,10,3,4", null, "rating=score"))
        .containsExactly("1/10=4");
    assertThatThrownBy(() -> read("", null, "user,item"))
        .hasMessageContaining("--columns cannot be 'user,item'");
    assertThatThrownBy(() -> read("", "dash", null)).hasMessageContaining("--delimiter must be");
  }

  @Test
  void namingAColumnDoesNotSettleALineThatIsTooLong() {
    String file = "user,item,paid\na,tea,1,000\nb,tea,2\n";
    assertThatThrownBy(() -> read(file, null, "rating=paid"))
        .hasMessageContainingAll("'1,000' may be one rating", "a list in order");
    assertThat(read(file, null, "user,item,rating")).containsExactly("a/tea=1", "b/tea=2");
  }

  @Test
  void quotesCountOnlyAroundAWholeFieldAndNeverBetweenColons() {
    assertThat(read("1,\"a,b\",3\n1,12\",3\n1,\"c\" d,3", null, null))
        .containsExactly("1/\"c\" d=3", "1/12\"=3", "1/a,b=3");
    assertThat(read("1::\"a\"::-3", null, null)).containsExactly("1/\"a\"=-3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "user,item,rating\n9,a,2,978300760\n2,a,3,978300761\n5,a,4,978300762\n",
        "user|item|rating|note|day\n9|a|2|\"Up\" on 12\" vinyl\n2|a|3|\"So|1\n5|a|4|x|1|more\n"
      })
  void unnamedTimesAndQuotesInTextAreNoFault(String file) {
    assertThat(read(file, null, null)).containsExactly("2/a=3", "5/a=4", "9/a=2");
  }

  @Test
  void aBackslashAtTheEndOfAFieldDoesNotMoveTheCutsBetweenRecords() {
    String file = "user,item,rating,note\n1,a,2,\"hm :\\\"\n2,a,3,\"so\n9,x,1\nthen\"\n3,a,4,\n";
    assertThat(read(file, null, null)).containsExactly("1/a=2", "2/a=3", "3/a=4");
  }

  /** The first time of each pair is the later. */
  @ParameterizedTest
  @CsvSource({
    "100, 99",
    "5.5, 5.25",
    "0, -1",
    "1, ''",
    "1, NaN",
    "1700000000000000001, 1700000000000000000",
    "1700000000000001, 1700000000",
    "2021-03-05, 2021-03-04 23:59:59.999",
    "2021-03-04T09:00:00Z, 2021-03-04T10:00:00+02:00",
    "2021/3/10, 2021/3/9",
    "1614852001, 2021-03-04T10:00:00Z"
  })
  void theLatestRatingCounts(String later, String earlier) {
    assertThat(read("1,a,2," + later + "\n1,a,5," + earlier, null, null)).containsExactly("1/a=2");
    assertThat(read("1,a,5," + earlier + "\n1,a,2," + later, null, null)).containsExactly("1/a=2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ",7", ",nice"})
  void withEqualOrNoTimesTheHighestCounts(String rest) {
    assertThat(read("1,a,2" + rest + "\n1,a,5" + rest + "\n1,a,3" + rest, null, null))
        .containsExactly("1/a=5");
  }

  @Test
  void anyBytesGiveTheSameResultOrTheSameErrorAtAnySplitPoints() {
    String[] parts = {
      ",",
      ";",
      "\t",
      "::",
      " ",
      "\"",
      "\r",
      "\n",
      "\n",
      "1",
      "2.5",
      "user,item,rating\n",
      "é",
      "-",
      "e"
    };
    Random random = new Random(4);
    int results = 0;
    for (int round = 0; round < 1500; round++) {
      StringBuilder text = new StringBuilder();
      for (int line = random.nextInt(8); line >= 0; line--) {
        text.append(random.nextInt(3))
            .append(',')
            .append(random.nextInt(3))
            .append(',')
            .append(random.nextInt(6))
            .append('\n');
      }
      for (int damage = random.nextInt(4); damage > 0; damage--) {
        text.insert(
            random.nextInt(text.length()),
            random.nextInt(9) == 0
                ? "" + (char) random.nextInt(256)
                : parts[random.nextInt(parts.length)]);
      }
      byte[] file = text.toString().getBytes(ISO_8859_1);
      Object whole = outcome(file, file.length, 1);
      assertThat(outcome(file, 1 + random.nextInt(20), 1 + random.nextInt(4)))
          .as(text.toString())
          .isEqualTo(whole);
      results += whole instanceof List ? 1 : 0;
    }
    assertThat(results).isBetween(300, 1200);
  }

  private static Object outcome(byte[] file, int chunkBytes, int groups) {
    try {
      return new Pipeline(
              file, new RatingLayouts(null, null, false, false), chunkBytes, groups, groups)
          .ratings();
    } catch (CombException e) {
      return e.getMessage();
    }
  }

  private static List<String> read(String file, String delimiter, String columns) {
    return new Pipeline(
            file.getBytes(UTF_8), new RatingLayouts(delimiter, columns, false, false), 1, 2, 2)
        .ratings();
  }
}
