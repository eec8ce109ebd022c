package comb.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MembersTest {
  private static final byte[] TEXT = "one\ntwo\n".repeat(20).getBytes(UTF_8);

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "deflate", "lz4-framed", "snappy-framed"})
  void aCompressionIsKnownWhateverTheName(String format) throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    try (OutputStream out =
        new CompressorStreamFactory().createCompressorOutputStream(format, saved)) {
      out.write(TEXT);
    }
    assertThat(read(saved.toByteArray())).containsExactly(Map.entry("f", TEXT.length));
  }

  @ParameterizedTest
  @ValueSource(strings = {"BZh is a word\n", "x^2 + 1\n", "PAR1,7,5\n", "ORCHID é\n"})
  void textThatStartsLikeASignatureStaysText(String text) throws IOException {
    assertThat(read(text.getBytes(ISO_8859_1))).containsExactly(Map.entry("f", text.length()));
  }

  @Test
  void membersAreNamedThroughEveryLayer() throws IOException {
    byte[] inner = tar("./a.log", "a.log", "logs/./.hidden", "logs/._a.log");
    assertThat(read(zip(gzip(inner), "old/in.tgz", "__MACOSX/old/._in.tgz")).keySet())
        .containsExactly(
            "f!/old/in.tgz!/a.log", "f!/old/in.tgz!/a.log (2)", "f!/old/in.tgz!/logs/.hidden");
  }

  @Test
  void aZipIsNeverReadInPart() throws IOException {
    byte[] saved = zip(TEXT, "a", "b");
    for (int length = 5; length < saved.length; length++) {
      byte[] cut = Arrays.copyOf(saved, length);
      assertThatThrownBy(() -> read(cut), "cut at %d", length)
          .hasMessageContaining("is damaged or cut short");
    }
  }

  @Test
  void aTarThatEndsInAHeaderIsCutShort() throws IOException {
    byte[] cut = Arrays.copyOf(tar("a", "b"), 1024 + 100);
    assertThatThrownBy(() -> read(cut)).hasMessageContaining("f is damaged or cut short");
  }

  @Test
  void joinedTarsAreReadWholeOrRefusedWhereverTheyAreCut() throws IOException {
    byte[] first = tar("a");
    byte[] both = ArrayUtils.addAll(first, tar("b", "c"));
    assertThat(read(both)).containsOnlyKeys("f!/a", "f!/b", "f!/c");
    for (int length = 1; length <= 2048; length += length == 1 ? 255 : 256) {
      byte[] cut = Arrays.copyOf(both, first.length + length);
      assertThatThrownBy(() -> read(cut), "cut at %d", length).hasMessageContaining("cut short");
    }
  }

  @Test
  void zerosMayFollowEachPartOfAGzipFile() throws IOException {
    byte[] padded = Arrays.copyOf(gzip(TEXT), 512);
    assertThat(read(ArrayUtils.addAll(padded, padded))).containsEntry("f", 2 * TEXT.length);
    padded[511] = 'x';
    assertThatThrownBy(() -> read(padded)).hasMessageContaining("is damaged");
  }

  @Test
  void aWrongChecksumIsNoticed() throws IOException {
    byte[] saved = zip(TEXT, "a");
    saved[new String(saved, ISO_8859_1).indexOf("PK\7\10") + 4] ^= 1;
    assertThatThrownBy(() -> read(saved)).hasMessageContaining("the checksum of a is wrong");
  }

  @Test
  void fiveLayersAreTheLimit() throws IOException {
    byte[] five = gzip(gzip(gzip(gzip(gzip(TEXT)))));
    assertThat(read(five)).containsEntry("f", TEXT.length);
    assertThatThrownBy(() -> read(gzip(five))).hasMessageContaining("limit of 5 layers");
  }

  @Test
  void aTinyFileMayNotUnpackWithoutEnd() throws IOException {
    byte[] megabyte = gzip("a\n".repeat(1 << 19).getBytes(UTF_8));
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (int i = 0; i < 1100; i++) {
      joined.write(megabyte);
    }
    assertThatThrownBy(() -> read(gzip(joined.toByteArray())))
        .hasMessageContaining("f unpacks beyond the limit of 1 GB");
  }

  /** Each member's length, by its name. */
  private static Map<String, Integer> read(byte[] saved) throws IOException {
    Members members = new Members("f", new ByteArrayInputStream(saved), saved.length);
    Map<String, Integer> lengths = new LinkedHashMap<>();
    while (members.next()) {
      lengths.put(members.name, (int) members.bytes.transferTo(OutputStream.nullOutputStream()));
    }
    return lengths;
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(saved)) {
      out.write(bytes);
    }
    return saved.toByteArray();
  }

  private static byte[] zip(byte[] bytes, String... names) throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(saved)) {
      for (String name : names) {
        out.putNextEntry(new ZipEntry(name));
        out.write(bytes);
      }
    }
    return saved.toByteArray();
  }

  private static byte[] tar(String... names) throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    try (TarArchiveOutputStream out = new TarArchiveOutputStream(saved)) {
      for (String name : names) {
        TarArchiveEntry entry = new TarArchiveEntry(name);
        entry.setSize(TEXT.length);
        out.putArchiveEntry(entry);
        out.write(TEXT);
        out.closeArchiveEntry();
      }
    }
    return saved.toByteArray();
  }
}
