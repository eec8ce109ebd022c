package comb.script;

/** Writes users' text for Hive so that it stays text. */
public final class Quoting {
  /**
   * A regular expression for a string, a quoted name or a comment, where a semicolon ends nothing.
   */
  public static final String QUOTED =
      "(?s:'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|--[^\\n]*+|/\\*.*?\\*/)";

  private Quoting() {}

  /** Escapes all but plain ASCII: Hive and its clients act on quotes, semicolons and ${...}. */
  public static String string(String text) {
    StringBuilder literal = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < 128 && (Character.isLetterOrDigit(next) || " ./:_".indexOf(next) >= 0)) {
        literal.append(next);
      } else {
        literal.append(escaped(next));
      }
    }
    return literal.append('\'').toString();
  }

  /** For HiveQL that the user wrote. Hive would expand a variable even inside quotes. */
  public static String code(String text) {
    return text.replace("${", "$\\u007B");
  }

  /** For a table's property, which a MySQL metastore keeps in Latin-1. Escapes are as in Java. */
  public static String ascii(String text) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      boolean isSafe = next >= ' ' && next <= '~' && !text.startsWith("\\u", i);
      plain.append(isSafe ? String.valueOf(next) : escaped(next));
    }
    return plain.toString();
  }

  private static String escaped(char character) {
    return "\\u" + Integer.toHexString(0x10000 | character).substring(1);
  }
}
