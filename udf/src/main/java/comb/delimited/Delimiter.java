package comb.delimited;

import comb.common.CombException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What separates the fields of a line. */
public enum Delimiter {
  /** Hive's own. First, since text between these may hold any of the others. */
  CONTROL_A("\1", "ctrl-a"),
  COLONS("::", "::"),
  TAB("\t", "tab"),
  COMMA(",", "comma"),
  SEMICOLON(";", "semicolon"),
  PIPE("|", "pipe"),
  /** Any run of spaces and tabs. After the others, since they often have spaces beside them. */
  SPACES(" ", "space"),
  /** The whole line is one field. A NUL serves, as no text file has one. */
  NONE("\0", "none");

  public final String text;
  public final String label;

  Delimiter(String text, String label) {
    this.text = text;
    this.label = label;
  }

  /** The one that the user named with {@code option}; without a name, all that a file may have. */
  public static List<Delimiter> candidates(
      @Nullable String name, String option, boolean withSpaces) {
    if (name == null) {
      return Arrays.asList(
          EnumSet.range(CONTROL_A, withSpaces ? SPACES : PIPE).toArray(new Delimiter[0]));
    }
    String word = name.toLowerCase(Locale.ROOT).replace("\\t", "\t").replace("spaces", "space");
    for (Delimiter delimiter : values()) {
      if (word.equals(delimiter.text) || word.equals(delimiter.label)) {
        return Arrays.asList(delimiter);
      }
    }
    throw new CombException(
        "%s must be tab, ::, comma, semicolon, pipe, ctrl-a or space, got %s",
        option, CombException.quote(name));
  }

  boolean hasQuotes() {
    return this != COLONS && this != CONTROL_A;
  }

  /** Programs that write these always quote properly, so there a stray quote is damage. */
  public boolean isCsv() {
    return this == COMMA || this == SEMICOLON;
  }
}
