package comb.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import java.util.stream.Stream;

/** The spaces that may stand around a field of UTF-8. */
final class Spaces {
  /** The last is a byte-order mark: joining files with cat leaves them in mid-file. */
  private static final byte[][] KINDS =
      Stream.of(" ", "\t", "\u00A0", "\uFEFF")
          .map(kind -> kind.getBytes(UTF_8))
          .toArray(byte[][]::new);

  private Spaces() {}

  static Bytes trim(byte[] bytes, int from, int to) {
    for (int before = -1; before != to - from; ) {
      before = to - from;
      for (byte[] space : KINDS) {
        from += to - from >= space.length && standsAt(bytes, from, space) ? space.length : 0;
        to -=
            to - from >= space.length && standsAt(bytes, to - space.length, space)
                ? space.length
                : 0;
      }
    }
    return new Bytes(bytes, from, to);
  }

  private static boolean standsAt(byte[] bytes, int at, byte[] space) {
    return bytes[at] == space[0] && new Bytes(bytes, at, at + space.length).holds(new Bytes(space));
  }
}
