package comb.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import comb.common.Decoding;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContentsTest {
  private static final String TEXT = "Amélie – 8½\n".repeat(20_000);

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkOutranksTheOption(String charset) throws IOException {
    byte[] saved = ("\uFEFF" + TEXT).getBytes(charset);
    assertThat(read("f", saved, ISO_8859_1)).isEqualTo(TEXT);
    assertThat(read("f", saved, null)).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252"})
  void aSmallFilesCharsetIsRecognised(String charset) throws IOException {
    String text = "1|Amélie (2001)\n2|Ocean’s Eleven\n";
    assertThat(Contents.recognised(text.getBytes(charset))).asString(UTF_8).isEqualTo(text);
  }

  @Test
  void bytesThatDoNotDecodeStayVisible() throws IOException {
    byte[] saved = {'a', (byte) 0x81, (byte) 0xE9};
    assertThat(read("f", saved, Charset.forName("windows-1252"))).isEqualTo("a\\x81é");
    assertThat(Decoding.utf8(saved, 0, 3)).isEqualTo("a\\x81\\xE9");
  }

  @ParameterizedTest
  @CsvSource({"f.gz, gz", "F.BZ2, bzip2", "f.xz, xz"})
  void archivesAreReadThroughAndNeverInPart(String name, String format) throws IOException {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (int member = 0; member < 2; member++) {
      try (OutputStream out =
          new CompressorStreamFactory().createCompressorOutputStream(format, joined)) {
        out.write("one\ntwo\n".getBytes(UTF_8));
      }
    }
    byte[] saved = joined.toByteArray();
    assertThat(read(name, saved, null)).isEqualTo("one\ntwo\none\ntwo\n");
    for (int length = 1; length < saved.length; length++) {
      byte[] cut = Arrays.copyOf(saved, length);
      if (length != saved.length / 2) {
        assertThatThrownBy(() -> read(name, cut, null), "cut at %d", length)
            .hasMessageContaining(name + " is damaged or cut short");
      }
    }
  }

  private static String read(String name, byte[] saved, Charset encoding) throws IOException {
    Members members = new Members(name, new ByteArrayInputStream(saved), saved.length);
    members.next();
    return new String(new Contents(members.bytes, encoding).text.readAllBytes(), UTF_8);
  }
}
