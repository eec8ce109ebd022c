package comb.text.unicode;

/** Reads characters where they lie, so that a search needs no copy and keeps its byte offsets. */
public final class Utf8 {
  /** A byte that is part of no character. It lies past Unicode, so no pattern can name it. */
  public static final int STRAY = Character.MAX_CODE_POINT + 1;

  public static final int ASCII_LIMIT = 0x80;
  public static final int MOST_BYTES = 4;

  private Utf8() {}

  /** The character that starts at {@code at} and ends by {@code to}, or {@link #STRAY}. */
  public static int codePointAt(byte[] text, int at, int to) {
    int lead = text[at];
    if (lead >= 0) {
      return lead;
    }
    int length = Integer.numberOfLeadingZeros(~lead << 24);
    if (length < 2 || length > MOST_BYTES || length > to - at) {
      return STRAY;
    }
    int codePoint = lead & (0x7F >> length);
    for (int i = 1; i < length; i++) {
      if (!isContinuation(text[at + i])) {
        return STRAY;
      }
      codePoint = codePoint << 6 | (text[at + i] & 0x3F);
    }
    return isCharacter(codePoint) && length(codePoint) == length ? codePoint : STRAY;
  }

  /** Where the valid character that ends at {@code end} starts. */
  public static int startBefore(byte[] text, int end) {
    int start = end - 1;
    while (isContinuation(text[start])) {
      start--;
    }
    return start;
  }

  /** Where the character that starts at {@code at} ends. */
  public static int endOf(byte[] text, int at, int to) {
    return at + length(codePointAt(text, at, to));
  }

  public static int length(int codePoint) {
    if (codePoint < ASCII_LIMIT || codePoint == STRAY) {
      return 1;
    }
    return codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  }

  /** One byte of a character's encoding, from 0 to 255. */
  public static int byteOf(int codePoint, int index) {
    int length = length(codePoint);
    if (length == 1) {
      return codePoint;
    }
    int bits = codePoint >> (6 * (length - 1 - index));
    return index == 0 ? ((0xFF00 >> length) & 0xFF) | bits : 0x80 | (bits & 0x3F);
  }

  /** Whether UTF-8 can encode it. */
  public static boolean isCharacter(int codePoint) {
    return codePoint < Character.MIN_SURROGATE
        || (codePoint > Character.MAX_SURROGATE && codePoint < STRAY);
  }

  public static boolean isContinuation(byte value) {
    return (value & 0xC0) == 0x80;
  }
}
