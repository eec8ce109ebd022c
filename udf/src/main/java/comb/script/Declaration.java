package comb.script;

import static comb.common.CombException.quote;

import comb.common.CombException;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One variable of a script, as in {@code top whole 1.. = 15} or {@code ratings chunks required}.
 */
public final class Declaration {
  private static final Pattern FORM =
      Pattern.compile(
          "(\\w+) +(\\w+)(?: +(-?[\\d.]*?)\\.\\.(-?[\\d.]*))?(?: +(required)| += +(\\S+))?");

  /** What a variable holds. */
  public enum Kind {
    /** Paths, to be read in chunks. */
    CHUNKS,
    /** Paths of small files, to be read whole. */
    FILES,
    /** One value, and more in the file that {@code NAME_file} names. */
    LIST,
    TEXT,
    FLAG,
    WHOLE,
    NUMBER
  }

  public final String name;
  public final Kind kind;
  public final boolean required;
  private final String least;
  private final String most;
  private final @Nullable String fallback;

  public Declaration(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches() || !form.group(2).matches("chunks|files|list|text|flag|whole|number")) {
      throw new CombException(
          quote(text) + " does not declare a variable; write it like 'top whole 1.. = 15'");
    }
    name = form.group(1);
    kind = Kind.valueOf(form.group(2).toUpperCase(Locale.ROOT));
    least = form.group(3) == null ? "" : form.group(3);
    most = form.group(4) == null ? "" : form.group(4);
    required = form.group(5) != null;
    fallback = form.group(6);
  }

  /** A text, flag or number as a HiveQL literal. */
  public String literal(@Nullable String given) {
    String value = given == null ? fallback : given;
    if (value == null) {
      return kind == Kind.FLAG ? "false" : "NULL";
    }
    switch (kind) {
      case FLAG:
        if (!value.matches("(?i)true|false")) {
          throw refusal("true or false", value);
        }
        return value.toLowerCase(Locale.ROOT);
      case WHOLE:
      case NUMBER:
        return number(value);
      default:
        return Literals.string(value);
    }
  }

  private String number(String value) {
    boolean whole = kind == Kind.WHOLE;
    if (value.matches(
        whole
            ? "[-+]?\\d{1,9}"
            : "[-+]?(\\d{1,20}\\.?\\d{0,40}|\\.\\d{1,40})([eE][-+]?\\d\\d?)?")) {
      BigDecimal number = new BigDecimal(value);
      if ((least.isEmpty() || number.compareTo(new BigDecimal(least)) >= 0)
          && (most.isEmpty() || number.compareTo(new BigDecimal(most)) <= 0)) {
        return whole ? number.toString() : "CAST('" + number + "' AS DOUBLE)";
      }
    }
    String range = least.isEmpty() ? "" : " of at least " + least;
    if (!most.isEmpty() || (whole && value.length() > 9)) {
      range = " from " + least + " to " + (most.isEmpty() ? "999999999" : most);
    }
    throw refusal((whole ? "a whole number" : "a number") + range, value);
  }

  private CombException refusal(String wanted, String value) {
    return new CombException(
        "--" + name.replace('_', '-') + " must be " + wanted + ", got " + quote(value));
  }
}
