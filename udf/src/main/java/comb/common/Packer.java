package comb.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * Writes the binary values that pass between Comb's functions; {@link Unpacker} reads them.
 *
 * <p>A value ends with a checksum of its kind and its bytes, so a reader may trust its contents.
 */
public final class Packer {
  static final int CHECKSUM_BYTES = 4;
  private static final int LONGEST_NUMBER = 10;

  private byte[] bytes;
  private int size;

  public Packer() {
    this(0);
  }

  public Packer(int expectedBytes) {
    bytes = new byte[expectedBytes + 256];
  }

  /** Seven bits to a byte, low bits first: small numbers are short. */
  public Packer unsigned(long value) {
    reserve(LONGEST_NUMBER);
    while ((value & ~0x7FL) != 0) {
      bytes[size++] = (byte) (value | 0x80);
      value >>>= 7;
    }
    bytes[size++] = (byte) value;
    return this;
  }

  /** Moves the sign to the lowest bit, so that small negative numbers are short too. */
  public Packer signed(long value) {
    return unsigned((value << 1) ^ (value >> 63));
  }

  public Packer real(double value) {
    return unsigned(Long.reverseBytes(Double.doubleToRawLongBits(value)));
  }

  public Packer bytes(byte[] source, int from, int to) {
    unsigned(to - from);
    reserve(to - from);
    System.arraycopy(source, from, bytes, size, to - from);
    size += to - from;
    return this;
  }

  public Packer bytes(byte[] source) {
    return bytes(source, 0, source.length);
  }

  public Packer bytes(Bytes source) {
    return bytes(source.array, source.from, source.to);
  }

  public Packer string(String text) {
    return bytes(text.getBytes(UTF_8));
  }

  public int size() {
    return size;
  }

  /** The finished value. {@code kind} names it in errors, as in "a block of ratings". */
  public byte[] finish(String kind) {
    byte[] value = Arrays.copyOf(bytes, size + CHECKSUM_BYTES);
    System.arraycopy(checksum(kind, bytes, 0, size), 0, value, size, CHECKSUM_BYTES);
    return value;
  }

  /** Tells finished values apart by their lengths and checksums, without reading them. */
  public static String fingerprint(Bytes value) {
    int from = Math.max(value.from, value.to - CHECKSUM_BYTES);
    return value.length() + Arrays.toString(Arrays.copyOfRange(value.array, from, value.to));
  }

  static byte[] checksum(String kind, byte[] bytes, int from, int to) {
    CRC32 checksum = new CRC32();
    checksum.update(kind.getBytes(UTF_8));
    checksum.update(bytes, from, to - from);
    long sum = checksum.getValue();
    return new byte[] {(byte) sum, (byte) (sum >> 8), (byte) (sum >> 16), (byte) (sum >> 24)};
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more + 64), 2 * size));
    }
  }
}
