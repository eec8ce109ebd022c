package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Columns and ids are known, or the user is asked; and the answer that a message offers works. */
class ColumnsTest {
  private static final Pattern OFFER = Pattern.compile("(--(?:items-)?columns) ([^ ]*[^ ,\n])");

  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
  }

  /** Runs a command that must fail, then again with the first option that its message offers. */
  private static Outcome advised(String cause, Object... command) {
    Outcome refused = Comb.run(command);
    refused.assertFails(cause);
    assertThat(refused.err()).doesNotContain("--max-bad-lines");
    Matcher offer = OFFER.matcher(refused.err());
    assertThat(offer.find()).as(refused.err()).isTrue();
    return Comb.run(List.of(command), offer.group(1), offer.group(2));
  }

  @Test
  void theRowNamesOfAFilteredFrameAreNoUsers() throws IOException {
    Path frame = shelf.write("r.tsv", "user\titem\trating\n9\t1\t7\t3\n2\t2\t7\t4\n5\t3\t7\t5\n");
    assertThat(advised("row numbers", "popular", frame).rows())
        .containsExactly(List.of("1", "7", "3", "4.0", "7"));
    Path events = shelf.write("e.tsv", "item\tuser\n9\t7\t1\n2\t7\t2\n5\t7\t3\n");
    Outcome outcome = advised("row numbers", "popular", events);
    assertThat(outcome.column("item")).containsExactly("7");
    assertThat(outcome.err()).contains("read by position as user=3, item=2");
  }

  @Test
  void thePartsOfASplitFileAreReadAlike() throws IOException {
    shelf.write("parts/aa", "movieId,userId,rating\n7,1,3\n");
    Path parts = shelf.write("parts/ab", "7,2,4\n7,3,5\n").getParent();
    assertThat(advised("ab has no header", "popular", parts).rows())
        .containsExactly(List.of("1", "7", "3", "4.0", "7"));
    shelf.write("parts/ab", "2::7::5\n");
    assertThat(Comb.run("popular", parts).column("ratings")).containsExactly("2");
  }

  @Test
  void theAccountSaysHowTheInputWasRead() throws IOException {
    Outcome named = Comb.run("popular", kept("layout/item-first.csv"));
    assertThat(named.rows().get(0)).startsWith("1", "7", "3");
    assertThat(named.err()).contains("read as user=customerId, item=movieId, rating=rating\n");
    assertThat(
            Comb.run(
                    "popular",
                    shelf.write("r", "1 7 5 978300760\n"),
                    "--items",
                    kept("ids/titles.csv"))
                .err())
        .contains(
            "read by position as user=1, item=2, rating=3, time=4\n",
            "titles read as item=id, title=title\n");
  }

  @Test
  void anUnknownHeaderGetsAnOptionToFillIn() throws IOException {
    Path file = shelf.write("r.csv", "movieId,Who Did,grade\n7,101,5\n7,102,4\n8,101,1\n");
    Comb.run("popular", file).assertFails("'Who Did'", "--columns user=NAME,rating=NAME");
    assertThat(Comb.run("popular", file, "--columns", "user=Who Did,rating=grade").rows().get(0))
        .containsExactly("1", "7", "2", "4.5", "7");
    assertThat(Comb.run("popular", file, "--columns", "item,user,rating").column("mean"))
        .startsWith("4.5");
  }

  @Test
  void noRatingIsIgnored() throws IOException {
    List<List<String>> clean = Comb.run("recommend", kept("clean.csv")).rows();
    Path graded =
        shelf.write("r.csv", Files.readString(kept("clean.csv")).replace("rating", "grade"));
    assertThat(Comb.run("recommend", kept("layout/overall.csv")).rows()).isEqualTo(clean);
    assertThat(advised("could be the rating", "recommend", graded).rows()).isEqualTo(clean);
    assertThat(
            advised("could be the rating", "recommend", kept("layout/time-before-rating.csv"))
                .rows())
        .isEqualTo(clean);
    assertThat(Comb.run("popular", graded, "--columns", "rating=-").column("ratings"))
        .containsExactly("4", "3", "3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks.txt", "adjacency.txt", "baskets.csv"})
  void rowsOfDifferentLengthsAreNoRatings(String name) {
    Outcome refused = Comb.run("recommend", kept("layout/" + name));
    refused.assertFails("rows of different lengths");
    assertThat(refused.err()).doesNotContain("--");
  }

  @Test
  void timesAreNoItems() {
    assertThat(advised("would be times", "popular", kept("layout/time-second.csv")).column("item"))
        .startsWith("214536507");
    Comb.run("recommend", kept("layout/time-second.csv")).assertFails("would be times");
  }

  @Test
  void popularCountsEventsAndTakesNoMeanOfThem() throws IOException {
    assertThat(Comb.run("popular", kept("layout/events.csv"), "--format", "jsonl").out().lines())
        .containsExactly(
            "{\"rank\":1,\"title\":\"tea\",\"ratings\":2,\"mean\":null,\"item\":\"tea\"}",
            "{\"rank\":2,\"title\":\"jam\",\"ratings\":1,\"mean\":null,\"item\":\"jam\"}");
    shelf.write("mixed/rated.csv", "ann,tea,0.5\n");
    Path mixed =
        shelf.write("mixed/seen.csv", Files.readString(kept("layout/events.csv"))).getParent();
    assertThat(Comb.run("popular", mixed).rows().get(0))
        .containsExactly("1", "tea", "2", "0.5", "tea");
    Comb.run("popular", shelf.write("movies.dat", "1::Heron Lake::Drama\n2::Long Ferry::War\n"))
        .assertFails("looks like a catalogue");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\N", "NULL", "NaN"})
  void aMissingIdMakesABadLine(String missing) throws IOException {
    Path file =
        shelf.write("r.tsv", Files.readString(kept("ids/null-item.tsv")).replace("\\N", missing));
    Comb.run("popular", file).assertFails("marks a missing value", "--max-bad-lines 3");
    assertThat(Comb.run("popular", file, "--max-bad-lines", 3).column("item"))
        .containsExactly("7", "8");
  }

  @Test
  void aWholeNumberThatPandasHasWrittenIsTheSameId() throws IOException {
    assertThat(
            Comb.run("popular", kept("ids/float-dir"), "--items", kept("ids/titles.csv"))
                .rows()
                .get(0))
        .startsWith("1", "Heron Lake", "4");
    Path titles = shelf.write("t.csv", "7.0,Seven\n");
    assertThat(
            Comb.run(
                    "popular",
                    shelf.write("r.csv", "1,7,5\n1,v7.0,5\n1,7.5,5\n"),
                    "--items",
                    titles)
                .column("title"))
        .containsExactly("Seven", "7.5", "v7.0");
  }

  @Test
  void whatRoundingHasDestroyedStopsTheJob() {
    Comb.run("popular", kept("ids/sci-ids.csv"), "--max-bad-lines", 9)
        .assertFails("'9.78044E+12'", "spreadsheet may have rounded");
    Comb.run("popular", kept("layout/tiny.csv")).assertFails("tiny.csv", "six places", "'5e-8' 0");
  }

  @Test
  void aCatalogueMustGiveTitles() throws IOException {
    List<Object> popular = List.of("popular", kept("clean.csv"), "--items");
    assertThat(advised("all numbers", popular, kept("titles/id-year-title.txt")).column("title"))
        .startsWith("Heron Lake");
    Path unknown = kept("titles/unknown-header.tsv");
    Comb.run(popular, unknown).assertFails("'tconst'", "--items-columns item=NAME,title=NAME");
    assertThat(
            Comb.run(popular, unknown, "--items-columns", "item=tconst,title=primaryTitle")
                .column("title"))
        .startsWith("Heron Lake 2");
    assertThat(
            advised("all alike", popular, shelf.write("t", "7|film|Heron\n8|film|Ferry\n"))
                .column("title"))
        .startsWith("Heron");
    Path other = shelf.write("other.csv", "1,Heron Lake\n2,The Long Ferry\n");
    for (String job : List.of("popular", "similar", "recommend")) {
      Comb.run(job, kept("clean.csv"), "--items", other).assertFails("none of the rated items");
    }
  }

  @Test
  void noTitleIsCutShort() throws IOException {
    List<Object> popular = List.of("popular", kept("clean.csv"), "--items");
    Comb.run(popular, kept("titles/id-year-title-comma.txt"), "--items-columns", "item,-,title")
        .assertFails("'Salt, Sand and Snow'", "put quotes");
    assertThat(
            advised("'Ferry,Drama'", popular, shelf.write("t.csv", "7,Heron\n8,Ferry,Drama\n"))
                .column("title"))
        .startsWith("Heron", "Ferry");
    assertThat(Comb.run(popular, kept("titles/backslash-quotes.csv")).column("title"))
        .contains("The \"Long\" Ferry");
  }

  @Test
  void timesThatCannotBeReadCanBeLeftOut() throws IOException {
    Path file = shelf.write("r.csv", "user,item,rating,date\n1,7,5,3/4/21\n1,7,2,4/4/21\n");
    assertThat(advised("the latest is unknown", "popular", file).column("mean"))
        .containsExactly("5.0");
  }
}
