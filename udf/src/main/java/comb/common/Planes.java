package comb.common;

import java.util.Arrays;

/**
 * Packs a column of ints as planes: all their first bytes, then all their second bytes, and so on.
 * A plane in which they all agree is left out. No step depends on a value, so none is mispredicted.
 */
public final class Planes {
  private Planes() {}

  public static void write(int[] column, int size, Packer out) {
    int first = size == 0 ? 0 : column[0];
    int varying = 0;
    for (int i = 0; i < size; i++) {
      varying |= column[i] ^ first;
    }
    out.signed(first & ~varying).signed(varying);
    byte[] plane = new byte[varying == 0 ? 0 : size];
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      if ((byte) (varying >>> shift) != 0) {
        cut(column, shift, plane);
        out.bytes(plane);
      }
    }
  }

  /** Fills {@code column[from, to)}. */
  public static void read(Unpacker in, int[] column, int from, int to) {
    Arrays.fill(column, from, to, (int) in.signed());
    int varying = (int) in.signed();
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      if ((byte) (varying >>> shift) != 0) {
        Bytes plane = in.bytes();
        paste(plane.array, plane.from, shift, column, from, to);
      }
    }
  }

  private static void cut(int[] column, int shift, byte[] plane) {
    for (int i = 0; i < plane.length; i++) {
      plane[i] = (byte) (column[i] >>> shift);
    }
  }

  private static void paste(byte[] plane, int first, int shift, int[] column, int from, int to) {
    int offset = first - from;
    for (int i = from; i < to; i++) {
      column[i] |= (plane[offset + i] & 0xFF) << shift;
    }
  }
}
