package comb.script;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.delimited.Role;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One variable of a script, as in these:
 *
 * <pre>
 * top       whole 1.. = 15
 * measure   choice blend|jaccard = blend
 * min_score number = 0.4 if measure is blend else 0
 * ratings   chunks required, or a table of user item rating time
 * </pre>
 */
public final class Declaration {
  private static final Pattern FORM =
      Pattern.compile(
          "(?<name>\\w+) +(?<kind>chunks|files|list|text|flag|whole|number|choice)"
              + "(?: +(?<least>-?[\\d.]*?)\\.\\.(?<most>-?[\\d.]*)| +(?<choices>[\\w-]+\\|[\\w|-]+))?"
              + "(?: +(?<required>required)| += +(?<fallback>\\S+)"
              + "(?: if (?<other>\\w+) is (?<is>\\S+) else (?<otherwise>\\S+))?)?"
              + "(?:, or a table of (?<roles>[\\w ]+))?");

  /** What a variable holds. */
  public enum Kind {
    /** Paths, to be read in chunks. */
    CHUNKS,
    /** Paths of small files, to be read whole. */
    FILES,
    /** One value, and more in the file that {@code NAME_file} names. */
    LIST,
    TEXT,
    CHOICE,
    FLAG,
    WHOLE,
    NUMBER
  }

  public final String name;
  public final Kind kind;
  public final boolean required;

  /** The columns of a table that may stand in for the files; empty if none may. */
  public final List<Role> roles = new ArrayList<>();

  private final Matcher form;
  private final String least;
  private final String most;

  public Declaration(String text) {
    form = FORM.matcher(text);
    if (!form.matches()) {
      throw new CombException(
          quote(text) + " does not declare a variable; write it like 'top whole 1.. = 15'");
    }
    name = form.group("name");
    kind = Kind.valueOf(form.group("kind").toUpperCase(Locale.ROOT));
    least = Objects.toString(form.group("least"), "");
    most = Objects.toString(form.group("most"), "");
    required = form.group("required") != null;
    if (form.group("roles") != null) {
      Arrays.stream(form.group("roles").split(" "))
          .forEach(role -> roles.add(Role.valueOf(role.toUpperCase(Locale.ROOT))));
    }
  }

  /** What was given, or else the default, which may depend on the {@code earlier} variables. */
  public @Nullable String value(@Nullable String given, Map<String, String> earlier) {
    boolean usual =
        form.group("other") == null || form.group("is").equals(earlier.get(form.group("other")));
    return given != null ? given : form.group(usual ? "fallback" : "otherwise");
  }

  /** A text, choice, flag or number as a HiveQL literal. */
  public String literal(@Nullable String value) {
    if (value == null) {
      return kind == Kind.FLAG ? "false" : "NULL";
    }
    switch (kind) {
      case FLAG:
        if (!value.matches("(?i)true|false")) {
          throw refusal("true or false", value);
        }
        return value.toLowerCase(Locale.ROOT);
      case CHOICE:
        if (!value.matches(form.group("choices"))) {
          throw refusal(
              form.group("choices").replaceFirst("\\|(?!.*\\|)", " or ").replace("|", ", "), value);
        }
        return Quoting.string(value);
      case WHOLE:
      case NUMBER:
        return number(value);
      default:
        return Quoting.string(value);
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
