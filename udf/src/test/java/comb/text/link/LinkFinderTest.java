package comb.text.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkFinderTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/links/links.tsv", delimiter = '\t', numLinesToSkip = 1)
  void findsJustTheLinksOfEachText(String text, String links) {
    assertThat(Found.in(text)).containsExactlyInAnyOrderElementsOf(split(links));
  }

  @ParameterizedTest
  @CsvFileSource(
      resources = "/links/boundaries.tsv",
      delimiter = '\t',
      quoteCharacter = '¦',
      numLinesToSkip = 1)
  void startsAndEndsWhereAReaderWould(String text, String links) {
    assertThat(Found.in(text)).isEqualTo(split(links));
  }

  @ParameterizedTest
  @CsvSource({
    "müller@example.org, m\\xFCller@example.org",
    "http://Bücher.example/größe, http://b\\xFCcher.example/gr\\xF6\\xDFe",
    "«http://example.com/a», http://example.com/a",
    "http://example.com/a\u00A0next, http://example.com/a",
    "http://example.com/aÿjunk, http://example.com/a",
    "http://example.com/aéééjunk, http://example.com/a",
    "pat@example.orgéjunk, pat@example.org",
  })
  void showsAStrayByteOrEndsAtIt(String latin1, String link) {
    assertThat(Found.in(latin1.getBytes(ISO_8859_1))).containsExactly(link);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Shift_JIS", "EUC-JP", "GBK"})
  void endsAtASentenceInAnotherEncoding(String encoding) {
    byte[] text = "http://example.com/aを見て".getBytes(Charset.forName(encoding));
    assertThat(Found.in(text)).containsExactly("http://example.com/a");
  }

  @Test
  void endsAtControlCharactersAndSkipsColours() {
    assertThat(Found.in("http://a.example/x\0y\u0001\u001b[1;32mpat@example.org\u001b[0m\r\n"))
        .containsExactly("http://a.example/x", "pat@example.org");
  }

  @Test
  void givesEachOccurrenceWithItsKind() {
    byte[] text = "www.a.example pat@a.example WWW.A.example".getBytes(UTF_8);
    List<Link> links = Found.links(text, 0, text.length);
    assertThat(links).extracting(link -> link.kind).containsExactly("url", "email", "url");
    assertThat(links.get(0)).isEqualTo(links.get(2)).hasSameHashCodeAs(links.get(2));
    assertThat(links.get(0)).isNotEqualTo(links.get(1));
  }

  @Test
  void readsNothingOutsideItsRange() {
    byte[] text = "xpat@example.orgx".getBytes(UTF_8);
    assertThat(Found.links(text, 1, text.length - 1))
        .containsExactly(Link.email("pat@example.org"));
  }

  @Test
  void ignoresTheDefaultLocale() {
    Locale original = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(Found.in("IRC://IRIS.IO I@IRIS.IO")).containsExactly("irc://iris.io", "I@iris.io");
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void losesNothingInALongLineWithoutSpaces() {
    String row = "http:\\/\\/a.example/é?b&amp;c=\\u00e9,pat@a.example。";
    List<String> links = List.of("http://a.example/é?b&c=é", "pat@a.example");
    assertThat(Found.in(row.repeat(100_000)))
        .isEqualTo(Collections.nCopies(100_000, links).stream().flatMap(List::stream).toList());
  }

  @Test
  void keepsAUrlUpToTheLimitAndNeverCutsOneShort() {
    String longest = "http://a.example/" + "x".repeat((1 << 20) - 17);
    assertThat(Found.in(longest)).containsExactly(longest);
    for (String more : List.of("x,pat@a.example", ".....x")) {
      assertThatThrownBy(() -> Found.in(longest + more))
          .hasMessageContainingAll("the URL 'http://a.example/xxx", "beyond the limit");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"@", "a@", "www.", "://", "\\", "&amp;", "\\xE9"})
  void findsTheLinkAfterAMillionFalseSigns(String sign) {
    assertThat(Found.in(sign.repeat(1_000_000) + "(),http://example.com"))
        .containsExactly("http://example.com");
  }

  private static List<String> split(String links) {
    return links == null ? List.of() : List.of(links.split(" "));
  }
}
