package comb.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Decoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import org.jspecify.annotations.Nullable;

/**
 * Another charset as UTF-8. Unlike a Reader, it keeps bytes that do not decode, as {@code \xNN}.
 */
final class Transcoder extends Pieces {
  private final InputStream source;
  private final CharsetDecoder decoder;
  private final ByteBuffer undecoded = ByteBuffer.allocate(64 << 10);
  private boolean ended;

  Transcoder(InputStream source, Charset charset) {
    this.source = source;
    this.decoder = charset.newDecoder();
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray")
  protected @Nullable InputStream nextPiece() throws IOException {
    if (ended) {
      return null;
    }
    int count = source.read(undecoded.array(), undecoded.position(), undecoded.remaining());
    ended = count < 0;
    undecoded.position(undecoded.position() + Math.max(0, count)).flip();
    String text = Decoding.decode(decoder, undecoded, ended);
    undecoded.compact();
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
