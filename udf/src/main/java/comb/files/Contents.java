package comb.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.CombException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/** A file's text as a stream of UTF-8: transcoded, and without a byte-order mark. */
public final class Contents {
  private static final int LARGEST_WHOLE_FILE = 64 << 20;

  public final InputStream text;

  /** The bytes of the byte-order mark. */
  public final int skipped;

  /** Whether the text is the file's own bytes, so that reading may start anywhere in it. */
  public final boolean isVerbatim;

  /** The text is UTF-8 unless a byte-order mark, or else {@code encoding}, says otherwise. */
  public Contents(InputStream file, @Nullable Charset encoding) throws IOException {
    BOMInputStream unmarked =
        BOMInputStream.builder()
            .setInputStream(file)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    ByteOrderMark mark = unmarked.getBOM();
    Charset charset = mark != null ? Charset.forName(mark.getCharsetName()) : encoding;
    isVerbatim = charset == null || charset.equals(UTF_8);
    text = charset == null || isVerbatim ? unmarked : new Transcoder(unmarked, charset);
    skipped = mark == null ? 0 : mark.length();
  }

  /** A text in an unknown charset, which a library recognises, as UTF-8. */
  public static byte[] recognised(byte[] bytes) throws IOException {
    try (Reader text = ReaderFactory.createBufferedReader(bytes, Charset.forName("windows-1252"))) {
      return IOUtils.toByteArray(text, UTF_8);
    }
  }

  public static @Nullable Charset charset(@Nullable String name) {
    try {
      return name == null ? null : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new CombException(
          "--encoding %s is unknown; try windows-1252, UTF-16LE or Shift_JIS",
          CombException.quote(String.valueOf(name)));
    }
  }

  public static byte[] readSmall(String name, InputStream in) throws IOException {
    byte[] bytes = IOUtils.toByteArray(Pieces.first(LARGEST_WHOLE_FILE + 1L, in));
    checkSmall(name, bytes.length);
    return bytes;
  }

  public static void checkSmall(String name, long bytes) {
    if (bytes > LARGEST_WHOLE_FILE) {
      throw new CombException(
          name
              + " is beyond the limit of 64 MB for a catalogue or a list; check that it is the right file");
    }
  }
}
