package comb.common;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A fault that the user can mend. The message is one line with the cause and the remedy.
 *
 * <p>Hive and Tez pass errors on as text, so clients find the message by the mark that opens it.
 */
public class CombException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final String MARK = "[comb] ";
  private static final int LONGEST_QUOTE = 80;

  public CombException(String message) {
    super(MARK + message.replaceAll("\\p{Cntrl}", " "));
  }

  public CombException(String format, @Nullable Object... values) {
    this(String.format(Locale.ROOT, format, values));
  }

  /** The same fault, with its place. */
  public final CombException at(String file, long line) {
    return new CombException("%s, line %d: %s", file, line, cause(this));
  }

  /** Spark's driver may lack our classes, and would then lose the message. */
  protected final Object writeReplace() {
    return new IllegalArgumentException(getMessage());
  }

  /** What to tell the user of an error of ours, or of another's. */
  public static String cause(Exception error) {
    return error instanceof CombException
        ? String.valueOf(error.getMessage()).substring(MARK.length())
        : error.toString();
  }

  /** Quotes the user's text for a message, cut short if it is long. */
  public static String quote(String text) {
    if (text.codePointCount(0, text.length()) <= LONGEST_QUOTE) {
      return "'" + text + "'";
    }
    return "'" + text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...'";
  }
}
