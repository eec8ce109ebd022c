package comb.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Turns bytes into text without losing any: those that do not decode show as {@code \xNN}. */
public final class Decoding {
  private static final char[] DIGITS = "0123456789ABCDEF".toCharArray();
  private static final char REPLACEMENT = 0xFFFD;

  private Decoding() {}

  /** The text of the UTF-8 in {@code bytes[from, to)}. */
  public static String utf8(byte[] bytes, int from, int to) {
    String text = new String(bytes, from, to - from, UTF_8);
    if (text.indexOf(REPLACEMENT) < 0) {
      return text;
    }
    return decode(UTF_8.newDecoder(), ByteBuffer.wrap(bytes, from, to - from), true);
  }

  public static boolean isUtf8(Bytes text) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer bytes = ByteBuffer.wrap(text.array, text.from, text.length());
    // The decoder is quick only up to the first non-ASCII byte of each call.
    char[] ignored = new char[256];
    CoderResult result;
    do {
      result = decoder.decode(bytes, CharBuffer.wrap(ignored), true);
    } while (result.isOverflow());
    return !result.isError();
  }

  /** Decodes what it can. Unless {@code last}, a character cut short stays in {@code bytes}. */
  public static String decode(CharsetDecoder decoder, ByteBuffer bytes, boolean last) {
    StringBuilder text = new StringBuilder(bytes.remaining());
    char[] piece = new char[Math.min(bytes.remaining() + 2, 8192)];
    CoderResult result;
    do {
      CharBuffer decoded = CharBuffer.wrap(piece);
      result = decoder.decode(bytes, decoded, last);
      text.append(piece, 0, decoded.position());
      for (int left = result.isError() ? result.length() : 0; left > 0; left--) {
        int value = bytes.get() & 0xFF;
        text.append("\\x").append(DIGITS[value >> 4]).append(DIGITS[value & 15]);
      }
    } while (!result.isUnderflow());
    return text.toString();
  }
}
