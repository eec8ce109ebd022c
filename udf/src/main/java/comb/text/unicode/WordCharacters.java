package comb.text.unicode;

/** The characters that may not stand next to a whole word. */
public final class WordCharacters {
  private WordCharacters() {}

  /** A combining mark belongs to its word. */
  public static boolean contains(int codePoint) {
    return codePoint == '_'
        || Character.isAlphabetic(codePoint)
        || Character.isDigit(codePoint)
        // A variation selector is a mark too, but mostly follows an emoji.
        || (isMark(codePoint) && (codePoint < 0xFE00 || codePoint > 0xFE0F));
  }

  /** Whether it is written on or beside the character before it. */
  public static boolean isMark(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }
}
