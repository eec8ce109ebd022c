package comb.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** A stream that is made piece by piece, as it is read. */
public abstract class Pieces extends InputStream {
  private @Nullable InputStream piece = new ByteArrayInputStream(new byte[0]);

  /** Null after the last. */
  protected abstract @Nullable InputStream nextPiece() throws IOException;

  /** No more than {@code count} bytes of a stream, or all if that is negative. */
  static InputStream first(long count, InputStream in) throws IOException {
    return BoundedInputStream.builder().setInputStream(in).setMaxCount(count).get();
  }

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public final int read(byte[] target, int offset, int length) throws IOException {
    for (; piece != null; piece = nextPiece()) {
      int count = length == 0 ? 0 : piece.read(target, offset, length);
      if (count >= 0) {
        return count;
      }
    }
    return -1;
  }
}
