package comb.script;

/** Writes users' text into HiveQL so that it stays text. */
public final class Quoting {
  private Quoting() {}

  /** Escapes all but plain ASCII: Hive and its clients act on quotes, semicolons and ${...}. */
  public static String string(String text) {
    StringBuilder literal = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < 128 && (Character.isLetterOrDigit(next) || " ./:_".indexOf(next) >= 0)) {
        literal.append(next);
      } else {
        literal.append("\\u").append(Integer.toHexString(0x10000 | next), 1, 5);
      }
    }
    return literal.append('\'').toString();
  }
}
