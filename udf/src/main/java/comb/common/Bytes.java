package comb.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A view of {@code array[from, to)}. Hive reuses its arrays, so copy what must outlive a row. */
public final class Bytes {
  public static final Bytes NONE = new Bytes(new byte[0]);

  public final byte[] array;
  public final int from;
  public final int to;

  public Bytes(byte[] array, int from, int to) {
    this.array = array;
    this.from = from;
    this.to = to;
  }

  public Bytes(byte[] array) {
    this(array, 0, array.length);
  }

  public int length() {
    return to - from;
  }

  public byte[] copy() {
    return Arrays.copyOfRange(array, from, to);
  }

  /** Whether the two have the same bytes. */
  public boolean holds(Bytes other) {
    return length() == other.length()
        && ByteBuffer.wrap(array, from, length())
            .equals(ByteBuffer.wrap(other.array, other.from, other.length()));
  }

  /** The UTF-8 of its {@link #text}, which spells out any bytes that are not UTF-8. */
  public Bytes asShown() {
    int bits = 0;
    for (int i = from; i < to; i++) {
      bits |= array[i];
    }
    return bits >= 0 ? this : new Bytes(text().getBytes(UTF_8));
  }

  public String text() {
    return Decoding.utf8(array, from, to);
  }
}
