package comb.script;

import static comb.common.CombException.quote;

import comb.common.CombException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The checked values of some {@link Declaration}s, with their defaults filled in. */
public final class Settings {
  private final Map<String, Declaration> variables = new LinkedHashMap<>();
  private final Map<String, @Nullable String> texts = new HashMap<>();
  private final Map<String, Object> values = new HashMap<>();

  /** {@code label} gives what an error calls the variable of a name. */
  public Settings(
      List<Declaration> declared,
      Function<Declaration, @Nullable String> given,
      UnaryOperator<String> label) {
    for (Declaration variable : declared) {
      String text = variable.orDefault(given.apply(variable), this);
      variables.put(variable.name, variable);
      if (text != null) {
        texts.put(variable.name, text);
        values.put(variable.name, variable.parse(text, label.apply(variable.name)));
      }
    }
  }

  /** A variable as the command spells it, as in {@code --min-score}. */
  public static String option(String name) {
    return "--" + name.replace('_', '-');
  }

  /** {@code label} opens the error for a name that is not declared. */
  public Declaration variable(String name, String label) {
    Declaration variable = variables.get(name);
    if (variable == null) {
      throw new CombException(
          label + " " + quote(name) + " is not one of " + String.join(", ", variables.keySet()));
    }
    return variable;
  }

  /** As it was written; null if it has no value. */
  public @Nullable String text(String name) {
    return texts.get(name);
  }

  /** See {@link Declaration#parse}; null if it has no value. */
  public @Nullable Object value(String name) {
    return values.get(name);
  }

  /** For a variable that has a default. */
  public Number number(String name) {
    return (Number) Objects.requireNonNull(value(name));
  }
}
