package comb.text.unicode;

/** The characters that may not stand next to a whole word. */
public final class WordCharacters {
  private WordCharacters() {}

  /** A combining mark belongs to its word. */
  public static boolean contains(int codePoint) {
    return codePoint == '_'
        || Character.isAlphabetic(codePoint)
        || Character.isDigit(codePoint)
        || isAccent(codePoint);
  }

  /** A variation selector is a mark too, but mostly follows an emoji. */
  private static boolean isAccent(int codePoint) {
    int type = Character.getType(codePoint);
    return (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK)
        && (codePoint < 0xFE00 || codePoint > 0xFE0F);
  }
}
