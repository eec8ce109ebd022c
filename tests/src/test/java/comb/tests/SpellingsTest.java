package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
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

/** Words, patterns and links, in the ways that people write them. */
class SpellingsTest {
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-w est", "-E est\\P{L}*$", "-E est[^\\xE1]*$", "-E est\\>"})
  void whatDependsOnLettersNeedsTheCharset(String search) {
    List<Object> grep =
        List.of("grep", search.substring(0, 2), "-e", search.substring(3), kept("text/latin1.txt"));
    Comb.run(grep).assertFails("--encoding windows-1252");
    assertThat(Comb.run(grep, "--encoding", "windows-1252").column("line")).containsExactly("4");
  }

  @Test
  void otherSearchesDoNot() {
    assertThat(Comb.run("grep", "-iE", "-e", "^SE\\b[^x]", kept("text/latin1.txt")).column("line"))
        .containsExactly("3");
  }

  @Test
  void anAccentBelongsToItsLetter() {
    assertThat(Comb.run("grep", "-w", "-e", "cafe", kept("text/nfd.txt")).status()).isOne();
    for (String form : List.of("café", "cafe" + Character.toString(0x301))) {
      assertThat(Comb.run("grep", "-w", "-e", form, kept("text/nfd.txt")).column("line"))
          .containsExactly("1", "2");
    }
  }

  @Test
  void wordsHaveEdges() throws IOException {
    assertThat(Comb.run("grep", "-cE", "-e", "\\<root\\>", kept("text/auth.log")).column("count"))
        .containsExactly("1");
    Path text = shelf.write("t", "une école\npréécole\nécoles\n- -\n");
    assertThat(Comb.run("grep", "-E", "-e", "\\<école\\>|\\<-", text).column("line"))
        .containsExactly("1");
  }

  @Test
  void theCharsetOfPatternsIsNotGuessed() throws IOException {
    Path patterns = kept("text/latin1-pattern.txt");
    Comb.run("grep", "-c", "-f", patterns, kept("text/greeting.txt"))
        .assertFails("is not UTF-8", "--encoding");
    Path text = shelf.write("t", "Grüße\n".getBytes(ISO_8859_1));
    assertThat(Comb.run("grep", "-c", "-f", patterns, text, "--encoding", "windows-1252").rows())
        .containsExactly(List.of("Grüße", "1"));
  }

  @Test
  void anEnclosedLinkKeepsItsLastCharacter() throws IOException {
    Path prose =
        shelf.write(
            "t",
            "See https://example.com/end. \"Or https://example.com/said!\" <a href='https://example.com/own.'>");
    assertThat(
            Comb.run(
                    "index",
                    kept("links/dot.html"),
                    kept("links/urls.tsv"),
                    kept("links/dot-slash.txt"),
                    prose)
                .column("link"))
        .map(link -> link.substring("https://example.com/".length()))
        .contains(
            "shops/mill-str.",
            "wiki/Yahoo!",
            "wiki/Acme_Inc.",
            "b/etc.",
            "music/Owls+Inc.",
            "etc./",
            "p1",
            "end",
            "said",
            "own.");
  }

  @ParameterizedTest
  @CsvSource({"hunspell.dic, 4", "words-freq.txt, 3", "words.json, 3"})
  void aWordListMayCarryMoreThanWords(String name, int words) {
    List<List<String>> groups = Comb.run("jumble", kept("words/" + name)).rows();

    assertThat(groups)
        .containsExactly(
            List.of("EILNST", "" + words, "ENLIST LISTEN SILENT" + (words > 3 ? " TINSEL" : "")));
  }

  @Test
  void countsMayStandFirstAsUniqWritesThem() throws IOException {
    assertThat(Comb.run("jumble", shelf.write("w", "   12 owl\n    3 low\n")).rows())
        .isEqualTo(Comb.run("jumble", shelf.write("v", "owl\nlow\n")).rows());
  }
}
