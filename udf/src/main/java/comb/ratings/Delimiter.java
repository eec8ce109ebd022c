package comb.ratings;

import comb.common.CombException;
import java.util.Locale;

/** What separates the fields of a line. */
enum Delimiter {
  COLONS("::", "::"),
  TAB("\t", "tab"),
  COMMA(",", "comma"),
  SEMICOLON(";", "semicolon"),
  PIPE("|", "pipe"),
  /** Any run of spaces and tabs. Last, since the others often have spaces beside them. */
  SPACES(" ", "space");

  final String text;
  final String label;

  Delimiter(String text, String label) {
    this.text = text;
    this.label = label;
  }

  static Delimiter named(String name, String option) {
    String word = name.toLowerCase(Locale.ROOT).replace("\\t", "\t").replace("spaces", "space");
    for (Delimiter delimiter : values()) {
      if (word.equals(delimiter.text) || word.equals(delimiter.label)) {
        return delimiter;
      }
    }
    throw new CombException(
        option
            + " must be tab, ::, comma, semicolon, pipe or space, got "
            + CombException.quote(name));
  }

  /** Programs that write these always quote properly, so there a stray quote is damage. */
  boolean isCsv() {
    return this == COMMA || this == SEMICOLON;
  }
}
