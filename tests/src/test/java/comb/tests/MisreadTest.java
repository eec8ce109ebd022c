package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values, ids and columns that are easy to misread in silence. */
class MisreadTest {
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
  }

  @Test
  void aLaterEventLeavesARatingAsItIs() throws IOException {
    shelf.write("ratings.csv", "a,tea,5,1\nb,tea,1,2\n");
    shelf.write("views.csv", "user,item,time\na,tea,3\n");
    assertThat(Comb.run("popular", shelf.folder(), "--recent").column("mean"))
        .containsExactly("3.0");
  }

  @Test
  void aUserWhoGaveOnlyZerosLikesNothing() throws IOException {
    Path thumbs = shelf.write("thumbs.csv", "a,up,1,1\nb,down,0,2\nc,down,0,3\n");
    assertThat(Comb.run("popular", thumbs, "--recent").column("item"))
        .containsExactly("up", "down");
  }

  @Test
  void aZeroIsNoHitWhereFewRatingsAreHigher() throws IOException {
    StringBuilder clicks = new StringBuilder();
    for (int user = 0; user < 30; user++) {
      for (int item = 0; item < 50; item++) {
        int time = item == user ? 2 : 1;
        clicks.append(
            "%d,%d,%d,%d\n".formatted(user, item, item == user || item == 40 ? 1 : 0, time));
      }
    }
    assertThat(Comb.run("evaluate", shelf.write("clicks.csv", clicks.toString())).err())
        .contains("rating of at least 0.8 ");
  }

  @Test
  void aUserMayBeNamedAsTheFileSpellsThem() throws IOException {
    Path ratings = shelf.write("floats.csv", "ann,x,5\nann,y,5\n7.0,x,5\n");
    assertThat(Comb.run("recommend", ratings, "--user", "7.0", "--fill").column("item"))
        .containsExactly("y");
  }

  @Test
  void noVerdictIsGivenIfEveryRatingIsHeldOut() {
    Comb.run("evaluate", DatedRating.DATED, "--test-from", 2026, "--fill")
        .assertFails("no rating is kept", "a later --test-from");
  }

  @Test
  void anIdThatIsNotUtf8IsFoundAsItIsShown() throws IOException {
    String rows = "zoé,café,5\nzoé,thé,4\nbo,café,3\nbo,thé,2\nbo,jam,3\n";
    Path western = shelf.write("western.csv", rows.getBytes(ISO_8859_1));
    assertThat(
            Comb.run("explain", western, "-m", "caf\\xE9", "-m", "th\\xE9", "--format", "tsv")
                .column("co_raters"))
        .containsExactly("2");
    assertThat(Comb.run("recommend", western, "--user", "zo\\xE9", "--fill").column("item"))
        .containsExactly("jam");
  }

  @Test
  void aClassOfSpacesNeedsNoCharset() throws IOException {
    Path log = shelf.write("old.log", "café noir\n".getBytes(ISO_8859_1));
    assertThat(Comb.run("grep", "-c", "-E", "[[:space:]]n", log).column("count"))
        .containsExactly("1");
    Comb.run("grep", "-E", "f[[:alpha:]]", log).assertFails("--encoding");
  }

  @ParameterizedTest
  @CsvSource({"reviews.jsonl, review_id", "transactions.csv, t_dat"})
  void noColumnIsGuessed(String file, String column) {
    Outcome refused = Comb.run("popular", kept("guesses/" + file));
    refused.assertFails("'" + column + "'", "item=NAME");
    assertThat(refused.err()).doesNotContainPattern("=(?!NAME)");
  }

  /** Review text, whose lines look like ratings, lies across chunks and the slices of threads. */
  @ParameterizedTest
  @ValueSource(strings = {"\"\"", "\\\""})
  void aQuotedFieldMayHoldLineEndsAnywhereInAFile(String quote) throws IOException {
    StringBuilder text = new StringBuilder("user;review;item;rating\r\n");
    for (int user = 0; user < 20_000; user++) {
      text.append(user)
          .append(";\"So ")
          .append(user % 3 == 0 ? quote : "")
          .append("big")
          .append(quote);
      text.append("\r\n1;x;8;1".repeat(user % 4)).append("\";7;4\r\n");
    }
    Path file = shelf.write("reviews.csv", text.toString());

    for (int chunk : new int[] {200, 300_000}) {
      assertThat(Comb.run("popular", file, Comb.smallSplits(400_000, chunk)).rows())
          .containsExactly(List.of("1", "7", "20000", "4.0", "7"));
    }
    Comb.run("popular", shelf.write("reviews.csv", text + "a;b;7;none\n"))
        .assertFails("line 50002: the rating 'none'");
    Comb.run("popular", shelf.write("stray.csv", "0,9,1\n1,\"7,5\n2,8,4\n3,12\",4\n"))
        .assertFails("line 2", "a line end inside an id");
  }
}
