package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that are easy to misread in silence: archives, mail, times, and the folders of tables. */
class MisreadTest {
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
  }

  @ParameterizedTest
  @CsvSource({
    "archives/dot.tgz, ERROR, 3",
    "archives/joined.tgz, ERROR, 3",
    "archives/hard-link.tar, ERROR, 1",
    "packed/padded.gz, owl, 1",
    "regex/words.txt, '^[a-z]{,4}$', 1",
    "regex/words.txt, '^[[:alpha:]]+$', 3",
    "regex/words.txt, '^[[:upper:]][[:lower:]]{,}$', 1"
  })
  void linesAreCountedAsTarAndGnuGrepDo(String file, String pattern, String count) {
    assertThat(Comb.run("grep", "-c", "-E", pattern, kept(file)).column("count"))
        .containsExactly(count);
  }

  @Test
  void aTarIsNeverReadInPartWithoutAWord() {
    Comb.run("grep", "ERROR", kept("archives/header.tar")).assertFails("header.tar is damaged");
    Comb.run("grep", "ERROR", kept("archives/cut.tar")).assertFails("it ends too soon");
    assertThat(Comb.run("grep", "ERROR", kept("archives/hard-link.tar")).err())
        .contains("hard-link.tar!/d.log is a link", "links in archives skipped: 1");
  }

  @Test
  void aDotFolderIsSearchedButAddsNothingToOtherRatings() throws IOException {
    Path zip = shelf.zip("r.zip", "r/.old/r.csv", "1,7,5\n2,7,5\n", "r/r.csv", "1,7,2\n");
    assertThat(Comb.run("grep", "-c", ",7,", zip).column("count")).containsExactly("3");
    for (String path : List.of("", "!/r", "!/r/")) {
      assertThat(Comb.run("popular", zip + path).column("mean")).containsExactly("2.0");
    }
    assertThat(Comb.run("popular", zip + "!/r/.old").column("mean")).containsExactly("5.0");
    assertThat(Comb.run("popular", shelf.zip("only.zip", ".data/r.csv", "1,7,3\n")).column("mean"))
        .containsExactly("3.0");
  }

  @Test
  void eachMemberThatIsAskedOfAFolderIsRead() throws IOException {
    Path folder = shelf.zip("x.zip", "a.txt", "owl\n", "b.txt", "owl\nowl\n").getParent();
    assertThat(
            Comb.run("grep", "-c", "owl", folder + "!/a.txt", folder + "!/b.txt").column("count"))
        .containsExactly("3");
  }

  @Test
  void unfinishedFilesAreLeftOutOfGlobsAndArchives() throws IOException {
    shelf.write("part-1.csv", "1,7,5\n");
    shelf.write("part-2.csv._COPYING_", "1,8,5\n");
    assertThat(Comb.run("popular", shelf.folder() + "/part-*").column("item")).containsExactly("7");
    Path zip = shelf.zip("o.zip", "out/a.csv", "1,7,5\n", "out/_temporary/0/b.csv", "1,8,5\n");
    assertThat(Comb.run("popular", zip + "!/out").column("item")).containsExactly("7");
  }

  @Test
  void theOlderOfTwoMembersWithOneNameIsNotTakenForIt() throws IOException {
    Path zip = shelf.zip("twice.zip", "r.csv", "1,7,5\n", "./r.csv", "1,7,2\n");
    Comb.run("popular", zip + "!/r.csv").assertFails("more than once", "unpack it");
  }

  @Test
  void twoMembersWithOneNameAreSearchedButNotMixedAsRatings() throws IOException {
    Path zip = shelf.zip("added (1)", "out/r.csv", "1,7,5\n", "./out/r.csv", "1,7,2\n");
    Comb.run("popular", zip + "!/out").assertFails("out/r.csv is in its archive more than once");
    assertThat(Comb.run("grep", "-e", "7", zip + "!/out").column("text"))
        .containsExactly("1,7,5", "1,7,2");
    Path copy = shelf.zip("copy.zip", "r.csv", "1,7,5\n", "r.csv (2)", "1,8,2\n");
    assertThat(Comb.run("popular", copy + "!/r.csv").column("item")).containsExactly("7");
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
  @CsvSource({
    "mail/bare-from.mbox, ann@example.org https://example.org/1 https://example.org/2 https://example.org/3",
    "mail/second-from.mbox, ann@example.org https://example.org/1 https://example.org/2",
    "mail/101.emlx, ann@example.org https://example.org/a?view=full&lang=en",
    "mail/flowed.eml, ann@example.org https://example.org/owls/barn.html",
    "links/first-column.csv, https://example.com/a"
  })
  void linksAreWhole(String file, String links) {
    assertThat(Comb.run("index", kept(file)).column("link")).containsExactly(links.split(" "));
  }

  @Test
  void onlyAFlowedPartIsJoinedAndAnAppleFilesTailIsNoMail() throws IOException {
    String message =
        """
        From: ann@example.org
        MIME-Version: 1.0
        Content-Type: multipart/mixed; boundary=cut

        --cut
        Content-Type: text/plain; DelSp="Yes"; format="flowed"

        > https://example.org/a/\s
        > b.html
        --cut
        Content-Type: text/plain; format=flowed

        https://example.org/c\s
        today
        --cut--
        """;
    Path file =
        shelf.write(
            "7.emlx",
            message.length()
                + "  \n"
                + message
                + "<!DOCTYPE plist \"http://www.example.com/p.dtd\">");
    assertThat(Comb.run("index", file).column("link"))
        .containsExactly(
            "ann@example.org", "https://example.org/a/b.html", "https://example.org/c");
  }

  @Test
  void aCommaEndsALinkOnlyOutsideQuotesAndOnlyInACsvFile() throws IOException {
    String rows = "\"http://example.org/@1,2\",3\nhttp://example.org/x,4\n";
    assertThat(Comb.run("index", shelf.zip("a.zip", "A.CSV", rows)).column("link"))
        .containsExactly("http://example.org/@1,2", "http://example.org/x");
    assertThat(Comb.run("index", shelf.write("a.txt", rows)).column("link"))
        .contains("http://example.org/x,4");
  }

  /** The tests run in the zone of Los Angeles. */
  @ParameterizedTest
  @CsvSource({
    "nanos.parquet, 2026-03-20, 63",
    "seconds-and-millis.csv, 2026-03-20, 63",
    "seconds-and-millis.csv, 1773964800000000, 63",
    "zone.orc, 2026-12-22, 356"
  })
  void aTimeIsAnInstant(String file, String from, int heldOut) {
    assertThat(ZoneId.systemDefault()).hasToString("America/Los_Angeles");
    assertThat(Comb.run("evaluate", kept("times/" + file), "--test-from", from).err())
        .contains("held out: " + heldOut + "\n");
  }

  @Test
  void theLaterRatingCountsWhateverItsUnitOrZone() throws IOException {
    assertThat(Comb.run("popular", kept("times/two-writers")).rows())
        .containsExactly(List.of("1", "7", "1", "1.0", "7"));
    // Each is a moment after the one before it.
    List<String> times =
        List.of(
            "1700000000000000000",
            "1700000000000001",
            "1700000000001",
            "1700000001",
            "2023-11-14T23:13:22+01:00");
    for (int later = 1; later < times.size(); later++) {
      Path file =
          shelf.write(
              "r.csv",
              "user,item,rating,time\na,x,1,%s\na,x,5,%s\n"
                  .formatted(times.get(later), times.get(later - 1)));
      assertThat(Comb.run("popular", file).column("mean"))
          .as(times.get(later))
          .containsExactly("1.0");
    }
    // In the hour that the clocks go back, the later of the two shows the earlier time.
    String zoned =
        "SELECT 'a' AS `user`, 'x' AS item, rating, CAST(t AS TIMESTAMP WITH LOCAL TIME ZONE) AS `time`"
            + " FROM (SELECT stack(2, 5, '2026-11-01 08:50:00 UTC', 1, '2026-11-01 09:10:00 UTC') AS (rating, t)) two";
    assertThat(Comb.run("popular", "--query", zoned).column("mean")).containsExactly("1.0");
  }

  @ParameterizedTest
  @CsvSource({
    "hudi, Hudi",
    "insert-only, Hive ACID",
    "delta, Delta Lake",
    "delta/*.parquet, Delta Lake",
    "iceberg, Iceberg",
    "iceberg/data, Iceberg"
  })
  void theFilesOfATableThatDeletesRowsAreRefused(String path, String format) {
    String files = kept("tables") + "/" + path;
    Comb.run("popular", files).assertFails("a table in " + format, "--table", "similar_items");
  }

  @Test
  void theyAreRefusedFromAnyDepthAndByEveryReaderOfRows() throws IOException {
    shelf.write("lake/.hoodie/hoodie.properties", "");
    Path titles = shelf.write("lake/dt=1/deep/titles.csv", "7,Heron\n");
    Comb.run("popular", kept("clean.csv"), "--items", titles).assertFails("a table in Hudi");
    Comb.run(
            "popular",
            titles,
            "--emr",
            "--dry-run",
            "--s3-folder",
            "s3://bucket/x",
            "--cluster-id",
            "j")
        .assertFails("a table in Hudi");
    Comb.run(
            "sql",
            "-e",
            "CREATE TEMPORARY EXTERNAL TABLE t STORED BY 'comb.hive.TitleFiles' TBLPROPERTIES ('path' = '"
                + titles
                + "'); SELECT count(*) FROM t")
        .assertFails("a table in Hudi");
    Comb.run(
            "popular", Files.createSymbolicLink(shelf.folder().resolve("link"), titles.getParent()))
        .assertFails("a table in Hudi");
    assertThat(Comb.run("grep", "Heron", titles).rows()).hasSize(1);
    shelf.write("plain/metadata/notes.json", "{}");
    assertThat(Comb.run("popular", shelf.write("plain/base_1/r.csv", "1,7,5\n")).rows()).hasSize(1);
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

  @Test
  void whatPzstdWritesIsReadWholeOrNotAtAll() throws IOException {
    byte[] frame = Files.readAllBytes(kept("sound/pzstd.csv.zst"));
    byte[] joined = ArrayUtils.addAll(frame, frame);

    assertThat(Comb.run("grep", "-c", ",7,", shelf.write("two.zst", joined)).column("count"))
        .containsExactly("4");
    for (int kept : new int[] {5, 12, 30}) {
      Comb.run("grep", "7", shelf.write("cut.zst", Arrays.copyOf(joined, frame.length + kept)))
          .assertFails("cut short");
    }
    joined[frame.length] += 14;
    Comb.run("grep", "7", shelf.write("indexed.zst", joined)).assertFails("skippable frames");
  }

  @Test
  void orcIsUnpackedByTheMendedLibrary() throws Exception {
    assertThat(
            Class.forName("io.airlift.compress.snappy.SnappyDecompressor")
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath())
        .endsWith("aircompressor-2.0.3.jar");
    assertThat(Comb.HOME.resolve("scripts/launcher/target/lib/classpath"))
        .content()
        .containsSubsequence("aircompressor-2", "hive-exec");
  }
}
