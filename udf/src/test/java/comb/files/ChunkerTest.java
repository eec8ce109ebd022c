package comb.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import org.apache.commons.io.input.NullInputStream;
import org.junit.jupiter.api.Test;

class ChunkerTest {
  @Test
  void anySplitPointsGiveEveryLineOnce() throws IOException {
    Random random = new Random(3);
    for (int round = 0; round < 3000; round++) {
      byte[] text = new byte[random.nextInt(round % 100 == 0 ? 30_000 : 60)];
      int lineLength = 1 + random.nextInt(round % 100 == 0 ? 9000 : 12);
      for (int i = 0; i < text.length; i++) {
        text[i] = (byte) (random.nextInt(lineLength) == 0 ? '\n' : 32 + random.nextInt(224));
      }
      Chunker chunker = new Chunker(1 + random.nextInt(20), false);
      ByteArrayOutputStream joined = new ByteArrayOutputStream();
      for (int start = 0, end; start < text.length; start = end) {
        end = start + 1 + random.nextInt(1 + text.length / 3);
        int from = Math.max(0, start - 1);
        chunker.open("f", new ByteArrayInputStream(text, from, text.length - from), start, end);
        while (chunker.next()) {
          assertThat(chunker.position()).isEqualTo(joined.size());
          joined.write(chunker.chunk().copy());
          assertThat(joined.size() == text.length || text[joined.size() - 1] == '\n').isTrue();
        }
      }
      assertThat(joined.toByteArray()).isEqualTo(text);
    }
  }

  @Test
  void refusesALineWithoutEnd() throws IOException {
    Chunker chunker = new Chunker(1 << 20, false);
    chunker.open("endless.bin", new NullInputStream(Long.MAX_VALUE), 0, Long.MAX_VALUE);
    assertThatThrownBy(chunker::next)
        .hasMessageContaining("endless.bin has a line beyond the limit of 100 MB");
  }
}
