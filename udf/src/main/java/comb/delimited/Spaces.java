package comb.delimited;

import comb.common.Bytes;

/** The spaces that may stand around a field of UTF-8. */
final class Spaces {
  private static final byte[][] KINDS = {
    {' '},
    {'\t'},
    // No-break space.
    {(byte) 0xC2, (byte) 0xA0},
    // Byte-order mark: joining files with cat leaves them in mid-file.
    {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF}
  };

  private Spaces() {}

  static Bytes trim(byte[] bytes, int from, int to) {
    for (int before = -1; before != to - from; ) {
      before = to - from;
      for (byte[] space : KINDS) {
        if (to - from >= space.length && standsAt(bytes, from, space)) {
          from += space.length;
        }
        if (to - from >= space.length && standsAt(bytes, to - space.length, space)) {
          to -= space.length;
        }
      }
    }
    return new Bytes(bytes, from, to);
  }

  private static boolean standsAt(byte[] bytes, int at, byte[] space) {
    for (int i = 0; i < space.length; i++) {
      if (bytes[at + i] != space[i]) {
        return false;
      }
    }
    return true;
  }
}
