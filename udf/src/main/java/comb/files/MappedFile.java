package comb.files;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.MemoryMappedFileInputStream;
import org.jspecify.annotations.Nullable;

/** A local file, read through mapped memory: copying from that is several times as fast. */
@SuppressWarnings("InputStreamSlowMultibyteRead") // Those go straight to the mapped stream.
public final class MappedFile extends FilterInputStream {
  /** A file that is no larger gains nothing. */
  public static final int WINDOW_BYTES = 16 << 20;

  private MappedFile(InputStream mapped) {
    super(mapped);
  }

  /**
   * Null if it cannot be mapped, as on some mounts. Reading it plainly then works, or says why not.
   */
  public static @Nullable InputStream open(String path, long offset) {
    InputStream in = null;
    try {
      in = MemoryMappedFileInputStream.builder().setPath(path).setBufferSize(WINDOW_BYTES).get();
      // Reading nothing maps the first window.
      if (in.skip(offset) == offset && in.read(new byte[0]) == 0) {
        return new MappedFile(in);
      }
    } catch (IOException cannotMap) {
      // As below.
    }
    IOUtils.closeQuietly(in);
    return null;
  }

  /** The library gives the bytes from 128 up, such as a byte-order mark's, with their sign. */
  @Override
  public int read() throws IOException {
    int next = in.read();
    return next == -1 ? next : next & 0xFF;
  }
}
