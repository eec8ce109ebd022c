package comb.hive.session;

import comb.common.CombException;
import comb.script.Domain;
import comb.script.GivenValues;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The variables that a script has declared so far, with their checked values. */
public final class JobVariables {
  /** Every job has these. */
  private static final String RESERVED =
      "jar|run|temporary|declare|result|order_by|save|partition|output|run_id|show|folder";

  private final Session session;
  private final UserFiles files;
  private final Map<String, Value> values = new HashMap<>();
  private final Map<String, @Nullable String> defaults = new HashMap<>();

  /** Every variable as it was given, or its default. */
  public final Map<String, String> written = new LinkedHashMap<>();

  /** A value as {@link Domain#parse} gives it, which has a type even if it is NULL. */
  public static final class Value {
    public final Domain.Kind kind;
    public final @Nullable Object value;

    public Value(Domain.Kind kind, @Nullable Object value) {
      this.kind = kind;
      this.value = value;
    }
  }

  public JobVariables(Session session) throws IOException {
    this.session = session;
    files = new UserFiles(session);
  }

  /** Free text may have many values, and more in the files of NAME_file. Each is then a line. */
  public Value declare(String name, Domain domain, @Nullable String fallback) {
    if (values.containsKey(name)) {
      if (!defaults.containsKey(name)) {
        throw taken(name);
      } else if (!Objects.equals(defaults.get(name), fallback)) {
        throw new CombException(
            "the variable %s has two defaults; write var('%1$s') after the first", name);
      }
      return get(name);
    }
    String given = domain.isFreeText() ? files.list(name) : session.given.last(name);
    Value value = let(name, domain, given == null ? fallback : given);
    defaults.put(name, fallback);
    if (given != null && domain.isFreeText()) {
      record(name);
      record(name + "_file");
    }
    return value;
  }

  /** Gives a variable a value of the script's own. */
  public Value let(String name, Domain domain, @Nullable String text) {
    if (!name.matches("[A-Za-z]\\w*") || name.matches(RESERVED)) {
      throw taken(name);
    }
    Value value =
        new Value(domain.kind, text == null ? null : domain.parse(text, Domain.option(name)));
    values.put(name, value);
    written.put(name, Objects.toString(text, ""));
    if (!domain.isFreeText()) {
      // After another minus sign, a bare one would start a comment.
      session.define(name, Objects.toString(value.value, "NULL").replaceFirst("^-.*", "($0)"));
    }
    return value;
  }

  /** As {@link #let}, for what describes an input, which no script may declare for itself. */
  public void reserve(String name, Domain domain, @Nullable String text) {
    if (values.containsKey(name)) {
      throw taken(name);
    }
    let(name, domain, text);
    if (domain.isFreeText()) {
      record(name);
    }
  }

  private static CombException taken(String name) {
    return new CombException(
        "a variable cannot be called " + CombException.quote(name) + "; rename it in the script");
  }

  /** One that has not been declared is text that the user must give. */
  public Value get(String name) {
    Value value = values.get(name);
    if (value == null && !isGiven(name)) {
      throw GivenValues.missing(name);
    }
    return value == null ? declare(name, Domain.TEXT, null) : value;
  }

  public boolean isGiven(String name) {
    return session.given.last(name) != null || session.given.last(name + "_file") != null;
  }

  /** Puts what the user gave among what is {@link #written}. */
  private void record(String name) {
    written.put(name, String.join(" | ", session.given.all(name)));
  }
}
