package comb.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;

/** A stream whose first bytes can be looked at, and are still to be read. */
public final class Peeked {
  private static final int BYTES = 8 << 10;

  /** Random bytes hold twice this share of control characters. */
  private static final double BINARY_SHARE = 0.05;

  private static final int FEWEST_CONTROLS = 8;

  public final InputStream stream;
  final byte[] start;

  public Peeked(InputStream in) throws IOException {
    byte[] buffer = new byte[BYTES];
    start = Arrays.copyOf(buffer, IOUtils.read(in, buffer));
    stream = again(start, start.length, in);
  }

  /** Some bytes that were read, and then the rest, which it leaves open. */
  public static InputStream again(byte[] read, int count, InputStream rest) {
    return new SequenceInputStream(
        new ByteArrayInputStream(read, 0, count), CloseShieldInputStream.wrap(rest));
  }

  /** The first bytes, one in each char. */
  public String letters() {
    return new String(start, ISO_8859_1);
  }

  boolean hasControls() {
    return IntStream.range(0, start.length).anyMatch(at -> isControl(start[at]));
  }

  /** A run of NULs counts as one byte, since a crash or a rotation can leave one in a log. */
  public boolean isBinary() {
    int bytes = 0;
    int controls = 0;
    boolean hasNul = false;
    for (int at = 0; at < start.length; at++) {
      hasNul |= start[at] == 0;
      if (at == 0 || start[at] != 0 || start[at - 1] != 0) {
        bytes++;
        controls += isControl(start[at]) ? 1 : 0;
      }
    }
    return hasNul && controls >= FEWEST_CONTROLS && controls > BINARY_SHARE * bytes;
  }

  /** Text has line ends and the like, a terminal's escapes, and Hive's Ctrl-A. */
  private static boolean isControl(byte value) {
    return value >= 0 && value < ' ' && "\t\n\13\f\r\33\1".indexOf(value) < 0;
  }
}
