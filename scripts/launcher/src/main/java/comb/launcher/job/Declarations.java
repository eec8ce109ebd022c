package comb.launcher.job;

import comb.script.Domain;
import comb.script.InputKind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a script declares, as far as the command must know it before Hive has started. */
public final class Declarations {
  private static final Pattern VARIABLE =
      Pattern.compile(
          "(?i)\\bvar\\s*\\(\\s*['\"](\\w+)['\"]\\s*(?:,\\s*('[^'\\\\]*'|true|false|-?[\\d.]+L?)\\s*(?=[,)]))?");
  private static final Pattern FIXED = Pattern.compile("(?i)\\blet\\s*\\(\\s*['\"](\\w+)");
  private static final Pattern INPUT =
      Pattern.compile(
          "(?i)\\bSTORED\\s+BY\\s+['\"]([\\w.]+)[^;]*?['\"]variable['\"]\\s*=\\s*['\"](\\w+)");

  /** By variable, as literals of HiveQL. One that is none, or that Hive works out, is empty. */
  public final Map<String, String> defaults = new LinkedHashMap<>();

  /** By variable, the main one first. */
  public final Map<String, InputKind> inputs = new LinkedHashMap<>();

  public Declarations(Script script) {
    String code = script.code();
    for (Matcher found = VARIABLE.matcher(code); found.find(); ) {
      String literal = Objects.toString(found.group(2), "");
      defaults.merge(found.group(1), literal, (first, next) -> first.isEmpty() ? next : first);
    }
    FIXED.matcher(code).results().forEach(found -> defaults.remove(found.group(1)));
    INPUT
        .matcher(code)
        .results()
        .forEach(found -> inputs.put(found.group(2), InputKind.storedBy(found.group(1))));
  }

  /** Empty if it has none. */
  public String mainInput() {
    return inputs.keySet().stream().findFirst().orElse("");
  }

  /** As a help shows it. */
  public String defaultOf(String variable) {
    return defaults.getOrDefault(variable, "").replaceAll("^'|['L]$|\\.0$", "");
  }

  /** Text, unless a literal default says otherwise. The job checks the rest. */
  public Domain.Kind kindOf(String variable) {
    String literal = defaults.getOrDefault(variable, "");
    if (literal.isEmpty() || literal.startsWith("'")) {
      return Domain.Kind.TEXT;
    } else if (literal.matches("(?i)true|false")) {
      return Domain.Kind.FLAG;
    }
    return literal.contains(".") ? Domain.Kind.NUMBER : Domain.Kind.LARGE;
  }
}
