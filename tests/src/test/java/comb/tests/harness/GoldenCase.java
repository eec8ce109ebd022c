package comb.tests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import comb.launcher.job.Request;
import comb.launcher.job.Script;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A folder under tests/cases: inputs, a script's variables, and what must come out. See the README
 * there.
 */
public record GoldenCase(String name, Path folder, String script, Map<String, String> variables) {
  private static final String EACH = "each:";

  public static List<GoldenCase> all() throws IOException {
    List<GoldenCase> cases = new ArrayList<>();
    for (Path folder : list(Comb.HOME.resolve("tests/cases"))) {
      if (Files.isDirectory(folder)) {
        cases.addAll(read(folder));
      }
    }
    return cases;
  }

  public Request job() {
    Map<String, List<String>> values = new LinkedHashMap<>();
    variables.forEach((variable, value) -> values.put(variable, List.of(value)));
    return new Request(Script.named(script), values, Set.of(), List.of(), null)
        .with("folder", "file:" + folder);
  }

  public boolean mustFail() {
    return Files.exists(folder.resolve("error.txt"));
  }

  /** What the error, or else the notes and account, must contain. */
  public String[] messages() throws IOException {
    Path file = folder.resolve(mustFail() ? "error.txt" : "notes.txt");
    return Files.exists(file) ? Files.readAllLines(file).toArray(String[]::new) : new String[0];
  }

  public void check(Outcome outcome) throws IOException {
    if (mustFail()) {
      outcome.assertFails(messages());
      return;
    }
    checkTable(outcome.table());
    for (String message : messages()) {
      assertThat(outcome.err()).contains(message);
    }
  }

  /** The header and the rows. An expected {@code ~0.123} matches any number that rounds to it. */
  public void checkTable(List<List<String>> actual) throws IOException {
    List<List<String>> expected = Outcome.parse(Files.readString(folder.resolve("expected.tsv")));
    List<List<String>> rounded = new ArrayList<>();
    for (int row = 0; row < actual.size(); row++) {
      List<String> cells = new ArrayList<>(actual.get(row));
      List<String> wanted = row < expected.size() ? expected.get(row) : List.of();
      for (int column = 0; column < Math.min(cells.size(), wanted.size()); column++) {
        if (wanted.get(column).matches("~-?\\d+\\.\\d+")
            && cells.get(column).matches("[-\\d.E]+")) {
          int places = new BigDecimal(wanted.get(column).substring(1)).scale();
          cells.set(
              column,
              "~"
                  + new BigDecimal(cells.get(column))
                      .setScale(places, RoundingMode.HALF_UP)
                      .toPlainString());
        }
      }
      rounded.add(cells);
    }
    assertThat(rounded).as(name).isEqualTo(expected);
  }

  @Override
  public String toString() {
    return name;
  }

  private static List<GoldenCase> read(Path folder) throws IOException {
    Map<String, String> variables = new LinkedHashMap<>();
    for (String line : Files.readAllLines(folder.resolve("variables"))) {
      if (!line.isBlank() && !line.startsWith("#")) {
        variables.put(line.split("=", 2)[0], line.split("=", 2)[1]);
      }
    }
    String script = variables.remove("script");
    String name = folder.getFileName().toString();
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      if (variable.getValue().startsWith(EACH)) {
        List<GoldenCase> cases = new ArrayList<>();
        for (Path file : list(folder.resolve(variable.getValue().substring(EACH.length())))) {
          Map<String, String> one = new LinkedHashMap<>(variables);
          one.put(variable.getKey(), folder.relativize(file).toString());
          cases.add(new GoldenCase(name + "/" + file.getFileName(), folder, script, one));
        }
        return cases;
      }
    }
    return List.of(new GoldenCase(name, folder, script, variables));
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }
}
