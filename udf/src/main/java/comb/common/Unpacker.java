package comb.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Reads what a {@link Packer} wrote, in the same order. */
public final class Unpacker {
  private final byte[] bytes;
  private final int end;
  private int position;

  /** Refuses anything but a whole value of this kind. */
  public Unpacker(Bytes value, String kind) {
    bytes = value.array;
    position = value.from;
    end = value.to - Packer.CHECKSUM_BYTES;
    if (end < position
        || !Arrays.equals(
            Packer.checksum(kind, bytes, position, end),
            Arrays.copyOfRange(bytes, end, value.to))) {
      throw new CombException(
          "a binary value is not " + kind + "; pass it unchanged from the function that makes it");
    }
  }

  public boolean hasMore() {
    return position < end;
  }

  public long unsigned() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[position++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  public int count() {
    return (int) unsigned();
  }

  public long signed() {
    long value = unsigned();
    return (value >>> 1) ^ -(value & 1);
  }

  public double real() {
    return Double.longBitsToDouble(Long.reverseBytes(unsigned()));
  }

  /** A view, not a copy. */
  public Bytes bytes() {
    int length = count();
    position += length;
    return new Bytes(bytes, position - length, position);
  }

  public String string() {
    int length = count();
    position += length;
    return new String(bytes, position - length, length, UTF_8);
  }
}
