package comb.launcher.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A script and the values of its variables. {@code inputs} names those variables that hold paths.
 */
public record Job(
    Script script, Map<String, List<String>> variables, Set<String> inputs, boolean isUsersOwn) {
  public Job(Script script, Map<String, List<String>> variables, Set<String> inputs) {
    this(script, variables, inputs, false);
  }

  public Job with(String variable, String... values) {
    Map<String, List<String>> more = new LinkedHashMap<>(variables);
    more.put(variable, List.of(values));
    return new Job(script, more, inputs, isUsersOwn);
  }

  public List<String> values(String variable) {
    return variables.getOrDefault(variable, List.of());
  }

  /** Whether it reads or saves a table. Comb's scripts otherwise make only temporary ones. */
  public boolean usesTables() {
    return Stream.of("table", "items_table", "save").anyMatch(variables::containsKey);
  }

  public List<String> inputPaths() {
    return inputs.stream().flatMap(variable -> values(variable).stream()).toList();
  }

  /**
   * Statements that set the variables. Encoded, the user's text holds nothing that Hive acts on.
   */
  public List<String> assignments() {
    List<String> statements = new ArrayList<>();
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
