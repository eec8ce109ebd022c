package comb.tests;

import static comb.tests.harness.Shelf.kept;
import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.harness.Comb;
import comb.tests.harness.Shelf;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Links in mail and CSV end where their writers meant them to. */
class WholeLinksTest {
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path folder) {
    shelf = new Shelf(folder);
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
}
