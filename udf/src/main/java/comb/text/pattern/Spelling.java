package comb.text.pattern;

import comb.text.unicode.CaseFolding;
import comb.text.unicode.Utf8;
import comb.text.unicode.WordCharacters;
import java.io.ByteArrayOutputStream;

/**
 * The bytes by which the literal automaton knows a character, in keys and in text alike.
 *
 * <p>They are its UTF-8, after folding if case is ignored. For whole words the automaton must tell
 * from one byte whether a word may start next, so a non-ASCII character that is no word character
 * gets a closing byte that UTF-8 never uses.
 */
final class Spelling {
  private static final int STRAY_BYTE = 0xFE;
  private static final int WORD_BREAK = 0xFF;

  final boolean ignoreCase;
  final boolean wholeWords;

  Spelling(boolean ignoreCase, boolean wholeWords) {
    this.ignoreCase = ignoreCase;
    this.wholeWords = wholeWords;
  }

  /** Whether text is spelled just as it is stored, and so needs no decoding. */
  boolean isVerbatim() {
    return !ignoreCase && !wholeWords;
  }

  boolean allowsStartAfter(int spelledByte) {
    if (!wholeWords || spelledByte >= STRAY_BYTE) {
      return true;
    }
    return spelledByte < Utf8.ASCII_LIMIT && !WordCharacters.contains(spelledByte);
  }

  byte[] of(String key) {
    ByteArrayOutputStream spelled = new ByteArrayOutputStream(key.length());
    for (int at = 0; at < key.length(); at = key.offsetByCodePoints(at, 1)) {
      for (long bytes = of(key.codePointAt(at)); hasBytes(bytes); bytes = rest(bytes)) {
        spelled.write(first(bytes));
      }
    }
    return spelled.toByteArray();
  }

  /** Up to five bytes, the first lowest, under a 1 that marks their end. */
  long of(int codePoint) {
    long bytes = 1;
    if (codePoint == Utf8.STRAY) {
      return prepend(STRAY_BYTE, bytes);
    }
    if (wholeWords && codePoint >= Utf8.ASCII_LIMIT && !WordCharacters.contains(codePoint)) {
      bytes = prepend(WORD_BREAK, bytes);
    }
    int folded = ignoreCase ? CaseFolding.fold(codePoint) : codePoint;
    for (int index = Utf8.length(folded) - 1; index >= 0; index--) {
      bytes = prepend(Utf8.byteOf(folded, index), bytes);
    }
    return bytes;
  }

  static boolean hasBytes(long bytes) {
    return bytes != 1;
  }

  static int first(long bytes) {
    return (int) bytes & 0xFF;
  }

  static long rest(long bytes) {
    return bytes >>> 8;
  }

  private static long prepend(int value, long bytes) {
    return bytes << 8 | value;
  }
}
