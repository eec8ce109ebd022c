package comb.script;

import static comb.common.CombException.quote;

import comb.common.CombException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** The values that a variable or an option may take. */
public final class Domain {
  public static final Domain TEXT = new Domain(Kind.TEXT);
  public static final Domain FLAG = new Domain(Kind.FLAG);
  public static final Domain AMOUNT = new Domain(Kind.WHOLE, "0");
  private static final String LARGEST_WHOLE = "999999999";

  /** What the values are. */
  public enum Kind {
    TEXT("string", "text", "(?s).*"),
    FLAG("boolean", "true or false", "(?i)true|false"),
    WHOLE("int", "a whole number", "[-+]?\\d{1,9}"),
    LARGE("bigint", "a whole number", "[-+]?\\d{1,18}"),
    NUMBER("double", "a number", "[-+]?(\\d{1,20}\\.?\\d{0,40}|\\.\\d{1,40})([eE][-+]?\\d\\d?)?");

    /** As Hive calls it. */
    public final String type;

    private final String wanted;
    private final String form;

    Kind(String type, String wanted, String form) {
      this.type = type;
      this.wanted = wanted;
      this.form = form;
    }

    /** For a value of one of Hive's types. */
    public static Kind of(String type) {
      if (type.matches("(tiny|small)?int")) {
        return WHOLE;
      } else if (type.matches("float|double|decimal.*")) {
        return NUMBER;
      }
      return type.equals(FLAG.type) ? FLAG : type.equals(LARGE.type) ? LARGE : TEXT;
    }
  }

  public final Kind kind;
  private final List<String> limits;

  /** The limits are the choices for text, and for a number its least value and then its most. */
  public Domain(Kind kind, String... limits) {
    this.kind = kind;
    this.limits = Arrays.asList(limits);
  }

  /** A variable as the command spells it, as in {@code --min-score}. */
  public static String option(String name) {
    return "--" + name.replace('_', '-');
  }

  /** Whether a value may be anything, and so must never be pasted into HiveQL. */
  public boolean isFreeText() {
    return kind == Kind.TEXT && limits.isEmpty();
  }

  /** A String, Boolean, Integer, Long or Double. {@code label} is what an error calls it. */
  public Object parse(String text, String label) {
    if (!text.matches(kind.form) || !isWithinLimits(text)) {
      throw new CombException(label + " must be " + wanted(text) + ", got " + quote(text));
    }
    switch (kind) {
      case FLAG:
        return Boolean.valueOf(text);
      case WHOLE:
        return Integer.valueOf(text);
      case LARGE:
        return Long.valueOf(text);
      case NUMBER:
        return new BigDecimal(text).doubleValue();
      default:
        return text;
    }
  }

  private boolean isWithinLimits(String text) {
    if (limits.isEmpty() || kind == Kind.TEXT || kind == Kind.FLAG) {
      return limits.isEmpty() || limits.contains(text);
    }
    BigDecimal number = new BigDecimal(text);
    return number.compareTo(new BigDecimal(limits.get(0))) >= 0
        && (limits.size() == 1 || number.compareTo(new BigDecimal(limits.get(1))) <= 0);
  }

  private String wanted(String text) {
    if (kind == Kind.TEXT) {
      return String.join(", ", limits).replaceFirst("(.*), ", "$1 or ");
    } else if (limits.size() > 1 || (kind == Kind.WHOLE && text.length() > 9)) {
      return String.format(
          "%s from %s to %s",
          kind.wanted,
          limits.isEmpty() ? "-" + LARGEST_WHOLE : limits.get(0),
          limits.size() > 1 ? limits.get(1) : LARGEST_WHOLE);
    }
    return kind.wanted + (limits.isEmpty() ? "" : " of at least " + limits.get(0));
  }
}
