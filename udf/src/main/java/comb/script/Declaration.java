package comb.script;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.ratings.RatingTime;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One variable of a job, or one option of a function: its kind, its range and its default. */
public final class Declaration {
  private static final Pattern WHOLE_NUMBER = Pattern.compile("[-+]?\\d{1,9}");
  private static final Pattern ANY_NUMBER =
      Pattern.compile("[-+]?(\\d{1,20}\\.?\\d{0,40}|\\.\\d{1,40})([eE][-+]?\\d\\d?)?");
  private static final int LARGEST_WHOLE = 999_999_999;

  /** What a variable holds. */
  public enum Kind {
    /** Values, and more in the files that {@code NAME_file} names, as lines of one string. */
    LIST("string"),
    CHOICE("string"),
    TEXT("string"),
    TIME("string"),
    FLAG("boolean"),
    WHOLE("int"),
    NUMBER("double");

    /** As Hive calls it. */
    public final String type;

    Kind(String type) {
      this.type = type;
    }
  }

  public final String name;
  public final Kind kind;

  /** Its name, and then any other that it may be given under. */
  public final List<String> names = new ArrayList<>();

  private boolean required;
  private @Nullable Integer least;
  private @Nullable Integer most;
  private List<String> choices = Collections.emptyList();
  private Function<Settings, @Nullable String> fallback = earlier -> null;

  private Declaration(String name, Kind kind) {
    this.name = name;
    this.kind = kind;
    names.add(name);
  }

  static Declaration list(String name, String... otherNames) {
    Declaration variable = new Declaration(name, Kind.LIST);
    Collections.addAll(variable.names, otherNames);
    return variable;
  }

  static Declaration choice(String name, String... choices) {
    Declaration variable = new Declaration(name, Kind.CHOICE);
    variable.choices = Arrays.asList(choices);
    return variable;
  }

  static Declaration text(String name) {
    return new Declaration(name, Kind.TEXT);
  }

  static Declaration time(String name) {
    return new Declaration(name, Kind.TIME);
  }

  public static Declaration flag(String name) {
    return new Declaration(name, Kind.FLAG).byDefault("false");
  }

  static Declaration whole(String name) {
    return new Declaration(name, Kind.WHOLE);
  }

  static Declaration number(String name) {
    return new Declaration(name, Kind.NUMBER);
  }

  Declaration required() {
    required = true;
    return this;
  }

  Declaration from(int lowest) {
    least = lowest;
    return this;
  }

  Declaration to(int highest) {
    most = highest;
    return this;
  }

  Declaration byDefault(String value) {
    return byDefault(earlier -> value);
  }

  /** A default that depends on the variables before this one. */
  Declaration byDefault(Function<Settings, @Nullable String> value) {
    fallback = value;
    return this;
  }

  public static CombException missing(String name) {
    return new CombException(
        "the variable " + name + " is required; give it as --hivevar " + name + "=...");
  }

  @Nullable String orDefault(@Nullable String given, Settings earlier) {
    if (given == null && required) {
      throw missing(name);
    }
    return given != null ? given : fallback.apply(earlier);
  }

  /** A String, Boolean, Integer or Double. {@code label} is what an error calls the variable. */
  public Object parse(String text, String label) {
    Object value = parse(text);
    if (value == null) {
      throw new CombException(label + " must be " + wanted(text) + ", got " + quote(text));
    }
    return value;
  }

  private @Nullable Object parse(String text) {
    switch (kind) {
      case CHOICE:
        return choices.contains(text) ? text : null;
      case TIME:
        return RatingTime.isTime(text) ? text : null;
      case FLAG:
        return text.matches("(?i)true|false") ? Boolean.valueOf(text) : null;
      case WHOLE:
        return isInRange(text, WHOLE_NUMBER) ? Integer.valueOf(text) : null;
      case NUMBER:
        return isInRange(text, ANY_NUMBER) ? new BigDecimal(text).doubleValue() : null;
      default:
        return text;
    }
  }

  private boolean isInRange(String text, Pattern form) {
    return form.matcher(text).matches()
        && (least == null || new BigDecimal(text).compareTo(new BigDecimal(least)) >= 0)
        && (most == null || new BigDecimal(text).compareTo(new BigDecimal(most)) <= 0);
  }

  private String wanted(String text) {
    if (kind == Kind.CHOICE) {
      int last = choices.size() - 1;
      return String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
    }
    if (kind == Kind.TIME) {
      return "a number, or a date like 2021-03-04 or 2021-03-04T10:00:00";
    }
    if (kind == Kind.FLAG) {
      return "true or false";
    }
    String number = kind == Kind.WHOLE ? "a whole number" : "a number";
    if (most != null || (kind == Kind.WHOLE && text.length() > 9)) {
      return number
          + " from "
          + (least == null ? -LARGEST_WHOLE : least)
          + " to "
          + (most == null ? LARGEST_WHOLE : most);
    }
    return least == null ? number : number + " of at least " + least;
  }
}
