package comb.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import comb.common.ByteScanner;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlainLinesTest {
  @ParameterizedTest
  @EnumSource(names = {"COLONS", "TAB", "COMMA", "SPACES"})
  void whatItTakesIsSplitAsFieldsWould(Delimiter delimiter) {
    Random random = new Random(2);
    List<String> oddities = List.of(" ", "\"", "\r", "\n", ":", ",", "\t", "\u00A0", "");
    long taken = 0;
    for (int round = 0; round < 3000; round++) {
      StringBuilder lines = new StringBuilder();
      for (int field = 1; field < (round % 100 == 0 ? 3000 : 30); field++) {
        boolean odd = round % 100 != 0 && random.nextInt(12) == 0;
        lines.append(
            odd
                ? oddities.get(random.nextInt(oddities.size()))
                : random.nextLong() >>> random.nextInt(64));
        lines.append(field % 3 != 0 ? delimiter.text : random.nextBoolean() ? "\n" : "\r\n");
      }
      byte[] text = lines.toString().getBytes(UTF_8);
      PlainLines plain = new PlainLines();
      int count = plain.split(new ByteScanner(text), 0, text.length, delimiter, 3);
      Fields fields = new Fields(delimiter, false);
      for (int line = 0, at = 0; line < count; line++) {
        at = fields.split(text, at, text.length);
        assertThat(Arrays.copyOfRange(plain.starts, 3 * line, 3 * line + 3))
            .isEqualTo(Arrays.copyOf(fields.starts, fields.count));
        assertThat(Arrays.copyOfRange(plain.ends, 3 * line, 3 * line + 3))
            .isEqualTo(Arrays.copyOf(fields.ends, fields.count));
        assertThat(plain.starts[3 * line + 3]).isEqualTo(at);
      }
      taken += count;
    }
    assertThat(taken).isGreaterThan(10_000);
  }
}
