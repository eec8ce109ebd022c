package comb.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ByteScannerTest {
  private static final byte[] AWKWARD = {
    0, 1, '\t', '\n', 11, ' ', '"', '#', '9', ':', ';', 127, -128, -118, -70, -1
  };

  @Test
  void agreesWithLookingAtEachByte() {
    Random random = new Random(1);
    for (int round = 0; round < 50_000; round++) {
      byte[] text = new byte[random.nextInt(40)];
      int rarity = 1 + random.nextInt(20);
      for (int i = 0; i < text.length; i++) {
        text[i] =
            random.nextInt(rarity) == 0 ? AWKWARD[random.nextInt(AWKWARD.length)] : (byte) 'a';
      }
      int to = random.nextInt(text.length + 1);
      int from = random.nextInt(to + 1);
      ByteScanner scanner = new ByteScanner(text);
      int[] feeds = IntStream.range(from, to).filter(i -> text[i] == '\n').toArray();
      assertThat(scanner.findLineFeed(from, to)).isEqualTo(feeds.length == 0 ? to : feeds[0]);
      assertThat(scanner.lineStart(from, to))
          .isEqualTo(feeds.length == 0 ? from : feeds[feeds.length - 1] + 1);
      assertThat(scanner.countLines(from, to))
          .isEqualTo(feeds.length + (from < to && text[to - 1] != '\n' ? 1 : 0));
      assertThat(scanner.findUnusual(from, to, ':'))
          .isEqualTo(
              IntStream.range(from, to)
                  .filter(i -> text[i] <= '"' || text[i] == ':')
                  .findFirst()
                  .orElse(to));
    }
  }
}
