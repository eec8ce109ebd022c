package comb.text.unicode;

/** The characters that may not stand next to a whole word. */
public final class WordCharacters {
  private WordCharacters() {}

  /** As in the GNU C library, letters include the vowel signs of scripts such as Devanagari. */
  public static boolean contains(int codePoint) {
    return codePoint == '_' || Character.isAlphabetic(codePoint) || Character.isDigit(codePoint);
  }
}
