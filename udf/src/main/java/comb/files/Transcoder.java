package comb.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Decoding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/**
 * Another charset as UTF-8. Unlike a Reader, it keeps bytes that do not decode, as {@code \xNN}.
 */
final class Transcoder extends InputStream {
  private final InputStream source;
  private final CharsetDecoder decoder;
  private final ByteBuffer undecoded = ByteBuffer.allocate(64 << 10);
  private ByteBuffer ready = ByteBuffer.allocate(0);
  private boolean ended;

  Transcoder(InputStream source, Charset charset) {
    this.source = source;
    this.decoder = charset.newDecoder();
  }

  @Override
  public int read() throws IOException {
    return refill() ? ready.get() & 0xFF : -1;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    if (!refill()) {
      return -1;
    }
    int count = Math.min(length, ready.remaining());
    ready.get(target, offset, count);
    return count;
  }

  @SuppressWarnings("ByteBufferBackingArray")
  private boolean refill() throws IOException {
    while (!ready.hasRemaining() && !ended) {
      int count = source.read(undecoded.array(), undecoded.position(), undecoded.remaining());
      ended = count < 0;
      undecoded.position(undecoded.position() + Math.max(0, count)).flip();
      ready = ByteBuffer.wrap(Decoding.decode(decoder, undecoded, ended).getBytes(UTF_8));
      undecoded.compact();
    }
    return ready.hasRemaining();
  }
}
