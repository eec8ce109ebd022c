package comb.text.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkFinderPropertyTest {
  private static final String[] FRAGMENTS =
      ("http:// ftp://a.example/ :// www. WWW.a.bc pat@a.bc @ mailto: jdbc: a bc .org 80 . , ; : /"
              + " ? # ( ) [ ] [::1] { } ' \" * _ - % \\ \\u \\ud840 \\udc0b \\xE9 \\n & &amp; &# 東"
              + " を é İ – 𠀋 。 \n \r\n \0 \u001b[")
          .split(" ");

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void anyCutAtLineEndsGivesTheSameLinks(long seed) {
    Random random = new Random(seed);
    byte[] text = randomText(random);
    List<Link> pieces = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= text.length; end++) {
      if (end == text.length || (text[end - 1] == '\n' && random.nextBoolean())) {
        pieces.addAll(Found.links(text, start, end));
        start = end;
      }
    }
    assertThat(pieces).isNotEmpty().isEqualTo(Found.links(text, 0, text.length));
  }

  @ParameterizedTest
  @ValueSource(longs = {4, 5, 6})
  void everyLinkIsCleanTextThatDecidesItsKind(long seed) {
    byte[] text = randomText(new Random(seed));
    assertThat(Found.links(text, 0, text.length))
        .isNotEmpty()
        .allSatisfy(
            link -> {
              boolean isAddress = link.text.matches("[^/?#:@]+@[^/?#:@]+");
              assertThat(link.kind).isEqualTo(isAddress ? "email" : "url");
              assertThat(link.text).doesNotContainPattern("[\\s\\p{Cc}\\p{Cs}\"<>|]");
            });
  }

  private static byte[] randomText(Random random) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (int count = 0; count < 300_000; count++) {
      if (random.nextInt(12) == 0) {
        text.write(random.nextInt(256));
      } else {
        text.writeBytes(FRAGMENTS[random.nextInt(FRAGMENTS.length)].getBytes(UTF_8));
      }
    }
    return text.toByteArray();
  }
}
