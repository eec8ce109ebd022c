package comb.common;

import java.util.Arrays;

/** Numbers distinct byte strings from 0, in order of first sight, without an object for each. */
public final class Dictionary {
  /** Up to this length a key's fingerprint is the key itself, and no bytes need comparing. */
  private static final int LONGEST_EXACT = 7;

  /** Multiplied by this, a number's top bits depend on all of its bits. */
  public static final long SCRAMBLE = 0x9E3779B97F4A7C15L;

  /** Open addressing: a fingerprint (0 if the slot is free), then its code. */
  private long[] slots = new long[32];

  private byte[] keys = new byte[64];
  private int[] starts = new int[16];
  private final byte[] digits = new byte[19];
  private int size;

  /** For small numbers, one more than the code, which spares spelling and searching. */
  private int[] byNumber = new int[0];

  public int size() {
    return size;
  }

  /** Roughly the heap that its keys need. */
  public long memory() {
    return 64L * size + 2L * starts[size];
  }

  public int code(Bytes key) {
    return code(fingerprint(key.array, key.from, key.to), key.array, key.from, key.to);
  }

  public int code(ByteScanner text, int from, int to) {
    long fingerprint =
        to - from <= LONGEST_EXACT ? text.marked(from, to) : fingerprint(text.array, from, to);
    return code(fingerprint, text.array, from, to);
  }

  /** The code of a number's digits. It must not be negative. */
  public int code(long number) {
    if (number < byNumber.length && byNumber[(int) number] > 0) {
      return byNumber[(int) number] - 1;
    }
    int from = digits.length;
    for (long rest = number; rest > 0 || from == digits.length; rest /= 10) {
      digits[--from] = (byte) ('0' + rest % 10);
    }
    int code = code(fingerprint(digits, from, digits.length), digits, from, digits.length);
    if (number < 2L * slots.length) {
      byNumber = number < byNumber.length ? byNumber : Arrays.copyOf(byNumber, 2 * slots.length);
      byNumber[(int) number] = code + 1;
    }
    return code;
  }

  public void clear() {
    Arrays.fill(slots, 0);
    Arrays.fill(byNumber, 0);
    size = 0;
  }

  private int code(long fingerprint, byte[] bytes, int from, int to) {
    int slot = slot(fingerprint, bytes, from, to);
    return slots[slot] != 0 ? (int) slots[slot + 1] : insert(slot, fingerprint, bytes, from, to);
  }

  /** The slot that holds the key, or else the free one where it belongs. */
  private int slot(long fingerprint, byte[] bytes, int from, int to) {
    long[] table = slots;
    int slot = firstSlot(fingerprint, table);
    while (table[slot] != 0
        && !(table[slot] == fingerprint
            && (fingerprint > 0 || holds((int) table[slot + 1], bytes, from, to)))) {
      slot = (slot + 2) & (table.length - 1);
    }
    return slot;
  }

  public Bytes key(int code) {
    return new Bytes(keys, starts[code], starts[code + 1]);
  }

  /** A key's code, or -1 if it has none. */
  public int find(Bytes key) {
    int slot = slot(fingerprint(key.array, key.from, key.to), key.array, key.from, key.to);
    return slots[slot] == 0 ? -1 : (int) slots[slot + 1];
  }

  /** By code. A key's hash is the same in every dictionary. */
  public long[] hashes() {
    long[] hashes = new long[size];
    Arrays.setAll(hashes, code -> mix(fingerprint(keys, starts[code], starts[code + 1])));
    return hashes;
  }

  /** Deals the keys evenly into groups, by code. */
  public int[] groups(int groups) {
    return groups == 1
        ? new int[size]
        : Arrays.stream(hashes()).mapToInt(hash -> (int) ((hash >>> 33) % groups)).toArray();
  }

  /** Makes similar numbers look unrelated. */
  public static long mix(long number) {
    long mixed = number * SCRAMBLE;
    mixed = (mixed ^ mixed >>> 29) * SCRAMBLE;
    return mixed ^ mixed >>> 32;
  }

  /** Positive and unique for a short key; a negative hash for a longer one. */
  private static long fingerprint(byte[] bytes, int from, int to) {
    long print = 1;
    if (to - from <= LONGEST_EXACT) {
      for (int i = to - 1; i >= from; i--) {
        print = (print << 8) | (bytes[i] & 0xFF);
      }
      return print;
    }
    for (int i = from; i < to; i++) {
      print = print * 257 + bytes[i];
    }
    return print | Long.MIN_VALUE;
  }

  private static int firstSlot(long fingerprint, long[] table) {
    return (int) ((fingerprint * SCRAMBLE) >>> Long.numberOfLeadingZeros(table.length - 1)) & ~1;
  }

  private boolean holds(int code, byte[] bytes, int from, int to) {
    int start = starts[code];
    if (starts[code + 1] - start != to - from) {
      return false;
    }
    for (int i = 0; i < to - from; i++) {
      if (keys[start + i] != bytes[from + i]) {
        return false;
      }
    }
    return true;
  }

  private int insert(int slot, long fingerprint, byte[] bytes, int from, int to) {
    int end = Math.addExact(starts[size], to - from);
    if (end > keys.length) {
      keys = Arrays.copyOf(keys, Math.max(end, 2 * keys.length));
    }
    if (size + 2 > starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    System.arraycopy(bytes, from, keys, starts[size], to - from);
    starts[size + 1] = end;
    slots[slot] = fingerprint;
    slots[slot + 1] = size;
    if (++size > slots.length / 4) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    long[] larger = new long[2 * slots.length];
    for (int old = 0; old < slots.length; old += 2) {
      if (slots[old] != 0) {
        int slot = firstSlot(slots[old], larger);
        while (larger[slot] != 0) {
          slot = (slot + 2) & (larger.length - 1);
        }
        larger[slot] = slots[old];
        larger[slot + 1] = slots[old + 1];
      }
    }
    slots = larger;
  }
}
