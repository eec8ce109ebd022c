package comb.text.link;

import static comb.text.unicode.WordCharacters.isMark;
import static org.apache.commons.lang3.CharUtils.isAsciiAlphanumeric;

import java.lang.Character.UnicodeScript;

/** The classes of characters that decide where links start and end. */
final class Characters {
  /** Stands for everything that no link can hold. */
  static final char GAP = ' ';

  // Zero-width non-joiner and joiner, which Persian and the Indic scripts spell with.
  private static final String JOINERS = "\u200C\u200D";

  private Characters() {}

  /** The character at an index, or a gap outside the text. */
  static char at(String text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : GAP;
  }

  static boolean isOneOf(char character, String members) {
    return members.indexOf(character) >= 0;
  }

  /** A letter, mark or digit. In plain text, surrogates are only ever letters or stray bytes. */
  static boolean isWordPart(char character) {
    if (character < 0x80) {
      return isAsciiAlphanumeric(character);
    }
    return Character.isSurrogate(character) || isLetterOrMark(character);
  }

  /** Whether a link may hold this. */
  static boolean isAllowed(int codePoint) {
    if (codePoint < 0x80) {
      return codePoint > ' ' && codePoint < 0x7F && !isOneOf((char) codePoint, "\"<>|`\\");
    }
    return isLetterOrMark(codePoint) || isInnerPunctuation(codePoint);
  }

  /** En dash, curly apostrophe and middle dots: page titles have them, but only within a word. */
  static boolean isInnerPunctuation(int codePoint) {
    return codePoint >= 0x80 && "–’·・".indexOf(codePoint) >= 0;
  }

  /** Whether this is of a script whose writers put no space between a link and the next word. */
  static boolean isUnspaced(char character) {
    if (character < 0x0E00) {
      return false;
    }
    switch (UnicodeScript.of(character)) {
      case HAN:
      case HIRAGANA:
      case KATAKANA:
      case HANGUL:
      case THAI:
        return true;
      default:
        // The long-vowel mark belongs to no one script.
        return character == 'ー';
    }
  }

  private static boolean isLetterOrMark(int codePoint) {
    return Character.isLetterOrDigit(codePoint)
        || isMark(codePoint)
        || JOINERS.indexOf(codePoint) >= 0;
  }
}
