package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Archives and compressed files are read whole, and nothing in them twice. */
class PackedFilesTest {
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
    "packed/padded.gz, owl, 1"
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
