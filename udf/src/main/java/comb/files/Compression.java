package comb.files;

import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.compress.compressors.z.ZCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Knows compressed streams by their first bytes. All the decoders are plain Java. */
public final class Compression {
  private static final Pattern ENDINGS =
      Pattern.compile("(?is).*\\.(t?gz|bz2|xz|zst|zip|deflate|snappy|lz4)");
  private static final int BUFFER_BYTES = 64 << 10;

  /** Twice what xz -9 needs. */
  private static final int MOST_KILOBYTES = 128 << 10;

  private static final int LARGEST_HADOOP_BLOCK = 64 << 20;
  private static final int ZSTD_FRAME = 0xFD2FB528;
  private static final int ZSTD_SKIPPED_FRAME = 0x184D2A50;

  private Compression() {}

  public static boolean isSuggestedBy(String name) {
    return ENDINGS.matcher(name).matches();
  }

  /** Null if it is not compressed. Each reads on through joined streams, and refuses a cut one. */
  static @Nullable InputStream open(String name, Peeked file) throws IOException {
    byte[] start = file.start;
    InputStream in = new BufferedInputStream(file.stream, BUFFER_BYTES);
    if (GzipCompressorInputStream.matches(start, start.length)) {
      return GzipCompressorInputStream.builder()
          .setInputStream(in)
          .setDecompressConcatenated(true)
          .setOnMemberEnd(member -> skipPadding(in))
          .get();
    } else if (BZip2CompressorInputStream.matches(start, start.length)) {
      return new BZip2CompressorInputStream(in, true);
    } else if (XZCompressorInputStream.matches(start, start.length)) {
      return XZCompressorInputStream.builder()
          .setInputStream(in)
          .setDecompressConcatenated(true)
          .setMemoryLimitKiB(MOST_KILOBYTES)
          .get();
    } else if (number(start, 0) == ZSTD_FRAME || number(start, 0) == ZSTD_SKIPPED_FRAME) {
      boolean isPzstd = number(start, 0) == ZSTD_SKIPPED_FRAME && number(start, 4) == Integer.BYTES;
      return new ZstdInputStream(isPzstd ? framesOfPzstd(in) : in);
    } else if (FramedLZ4CompressorInputStream.matches(start, start.length)) {
      return new FramedLZ4CompressorInputStream(in, true);
    } else if (FramedSnappyCompressorInputStream.matches(start, start.length)) {
      return new FramedSnappyCompressorInputStream(in);
    } else if (ZCompressorInputStream.matches(start, start.length)) {
      return new ZCompressorInputStream(in, MOST_KILOBYTES);
    } else if (DeflateCompressorInputStream.matches(start, start.length)) {
      return new DeflateCompressorInputStream(in);
    }
    return ofHadoop(name, start, in);
  }

  /** Tapes and some copying tools fill up the last block with zeros. */
  private static void skipPadding(InputStream in) throws IOException {
    do {
      in.mark(1);
    } while (in.read() == 0);
    in.reset();
  }

  /**
   * Before each frame, pzstd puts its length in a skippable one, which the decoder would refuse.
   */
  private static InputStream framesOfPzstd(InputStream in) {
    return new Pieces() {
      @Override
      protected @Nullable InputStream nextPiece() throws IOException {
        byte[] head = new byte[3 * Integer.BYTES];
        int count = IOUtils.read(in, head);
        if (number(head, 0) != ZSTD_SKIPPED_FRAME) {
          // What another program has added goes to the decoder as it is.
          return count == 0 ? null : Peeked.again(head, count, in);
        }
        return Peeked.again(IOUtils.readFully(in, 1), 1, Pieces.first(number(head, 8) - 1L, in));
      }
    };
  }

  private static int number(byte[] bytes, int at) {
    return ByteBuffer.wrap(Arrays.copyOf(bytes, at + 4)).order(ByteOrder.LITTLE_ENDIAN).getInt(at);
  }

  /**
   * Hadoop's blocks have no signature. They start with two lengths, and Snappy repeats the first.
   */
  private static @Nullable InputStream ofHadoop(String name, byte[] start, InputStream in) {
    ByteBuffer block = ByteBuffer.wrap(Arrays.copyOf(start, 12));
    int plain = block.getInt();
    int packed = block.getInt();
    if (Math.min(plain, packed) < 0 || Math.max(plain, packed) > LARGEST_HADOOP_BLOCK) {
      return null;
    }
    int repeated = 0;
    for (int shift = 0, next = -1; next < 0 && block.hasRemaining(); shift += 7) {
      next = block.get();
      repeated |= (next & 0x7F) << shift;
    }
    if (name.endsWith(".lz4")) {
      return new Lz4HadoopStreams().createInputStream(in);
    }
    boolean isSnappy = name.endsWith(".snappy") || (plain > 0 && packed > 0 && repeated == plain);
    return isSnappy ? new SnappyHadoopStreams().createInputStream(in) : null;
  }
}
