package comb.text.link;

import comb.common.Decoding;

/**
 * Carries bytes that are not UTF-8 through the search as lone low surrogates, so that each counts
 * as one letter and has no case.
 */
final class StrayBytes {
  private static final int BASE = 0xDC00;
  private static final int LONGEST_RUN = 2;

  private StrayBytes() {}

  /**
   * Whether these may be accented letters in a word of an older encoding. Cutting there would
   * report a link that the text does not have, such as the end of a name as an address.
   */
  static boolean mayBeLetters(byte[] run) {
    for (byte value : run) {
      if ((value & 0xFF) < 0xC0 || (value & 0xFF) == 0xFF) {
        return false;
      }
    }
    return run.length <= LONGEST_RUN;
  }

  static char hide(byte value) {
    return (char) (BASE + (value & 0xFF));
  }

  static boolean isAt(String text, int index) {
    return Character.isLowSurrogate(text.charAt(index))
        && !Character.isHighSurrogate(Characters.at(text, index - 1));
  }

  /** Writes each hidden byte the way that all results show it. */
  static String show(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int index = 0; index < text.length(); index++) {
      if (isAt(text, index)) {
        shown.append(Decoding.utf8(new byte[] {(byte) text.charAt(index)}, 0, 1));
      } else {
        shown.append(text.charAt(index));
      }
    }
    return shown.toString();
  }
}
