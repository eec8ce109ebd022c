package comb.launcher.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A script and the values of its variables. {@code inputs} names those variables that hold paths,
 * {@code settings} are SET statements, and {@code own} runs after the script.
 */
public record Request(
    Script script,
    Map<String, List<String>> variables,
    Set<String> inputs,
    List<String> settings,
    @Nullable OwnSql own) {
  public Request with(String variable, String... values) {
    Map<String, List<String>> more = new LinkedHashMap<>(variables);
    more.put(variable, List.of(values));
    return new Request(script, more, inputs, settings, own);
  }

  /** With other paths for an input, or without that input if there are none. */
  public Request reading(String variable, List<String> paths) {
    Map<String, List<String>> changed = new LinkedHashMap<>(variables);
    changed.put(variable, paths);
    changed.remove(variable, List.of());
    Set<String> more = new LinkedHashSet<>(inputs);
    more.add(variable);
    return new Request(script, changed, more, settings, own);
  }

  public boolean isUsersOwn() {
    return own != null;
  }

  /** What a JDBC connection for this job starts with. No statement could carry every value. */
  public Properties connectionProperties() {
    Properties properties = new Properties();
    ownVariables().forEach((name, value) -> properties.setProperty("hivevar:" + name, value));
    return properties;
  }

  private Map<String, String> ownVariables() {
    return own == null ? Map.of() : own.variables();
  }

  public List<String> values(String variable) {
    return variables.getOrDefault(variable, List.of());
  }

  /** Whether it reads or saves a table. Comb's scripts otherwise make only temporary ones. */
  public boolean usesTables() {
    return variables.keySet().stream()
        .anyMatch(name -> name.matches("(\\w+_)?table|lists|offers|save"));
  }

  /** Whether it runs a query that is not Comb's, which may or may not name tables. */
  public boolean needsMetastore() {
    return isUsersOwn() || script.file() != null || usesTables() || variables.containsKey("query");
  }

  /** Those of its inputs, the user's script, and any variable of their own HiveQL. */
  public List<String> possiblePaths() {
    List<String> paths = new ArrayList<>(ownVariables().values());
    inputs.forEach(variable -> paths.addAll(values(variable)));
    Optional.ofNullable((own == null ? script : own.script()).file())
        .ifPresent(file -> paths.add(file.toString()));
    return paths;
  }

  /**
   * Statements for the settings and the variables. Encoded, the user's text holds nothing that Hive
   * acts on.
   */
  public List<String> assignments() {
    List<String> statements = new ArrayList<>(settings);
    variables.forEach(
        (name, values) ->
            statements.add(
                values.stream()
                    .map(
                        value ->
                            URLEncoder.encode(value, UTF_8).replace("*", "%2A").replace("-", "%2D"))
                    .collect(Collectors.joining(",", "SET hivevar:" + name + "_encoded=", ""))));
    return statements;
  }
}
