package comb.launcher.cli;

import comb.launcher.Home;
import comb.launcher.output.Format;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** An option of a job. Comb's own are the lines of options.txt. */
record JobOption(int order, List<String> names, Kind kind, String label, String description) {
  /** Picocli would take a value of two dashes for the end of the options, so it gets a stand-in. */
  private static final String TWO_DASHES = "\0";

  /** What it takes. A path names files to read, which -o must spare and EMR must be sent. */
  enum Kind {
    FLAG(boolean.class),
    WHOLE(Integer.class),
    NUMBER(BigDecimal.class),
    TEXT(String.class),
    TEXTS(List.class),
    PATH(String.class),
    PATHS(List.class),
    PAIRS(Map.class),
    FILE(Path.class),
    FORMAT(Format.class);

    private final Class<?> type;

    Kind(Class<?> type) {
      this.type = type;
    }
  }

  static List<JobOption> of(String command) {
    List<JobOption> options = new ArrayList<>();
    boolean isWanted = false;
    for (String line : Home.resource(JobOption.class, "options.txt").split("\n", -1)) {
      if (line.startsWith("[")) {
        isWanted = List.of(StringUtils.split(line, "[ ]")).contains(command);
      } else if (isWanted && !line.isEmpty()) {
        String[] cells = StringUtils.stripAll(StringUtils.split(line, '|'));
        Kind kind = Kind.valueOf(cells[2].toUpperCase(Locale.ROOT));
        List<String> names = List.of(StringUtils.split(cells[1]));
        options.add(new JobOption(Integer.parseInt(cells[0]), names, kind, cells[3], cells[4]));
      }
    }
    return options;
  }

  boolean setsVariable() {
    return order < OptionGroups.OUTPUT || variable().matches("save|partition");
  }

  String variable() {
    return names.get(names.get(0).startsWith("--") ? 0 : 1).substring(2).replace('-', '_');
  }

  /**
   * {@code fallback} is the variable's default. One without a description is left out of the help.
   */
  OptionSpec build(String fallback) {
    String text = description.replace("DEFAULT", fallback.replace("%", "%%").replace("${", "$${"));
    OptionSpec.Builder option =
        OptionSpec.builder(names.toArray(String[]::new))
            .order(order)
            .type(kind.type)
            .description(text)
            .hidden(description.isEmpty())
            .preprocessor((arguments, command, spec, info) -> spareTwoDashes(arguments));
    if (kind.type == List.class || kind.type == Map.class) {
      option.auxiliaryTypes(String.class, String.class);
    }
    return (kind == Kind.FLAG ? option : option.paramLabel(label)).build();
  }

  /** As the user gave them; none if they gave none. */
  List<String> valuesIn(ParseResult parsed) {
    OptionSpec option = parsed.matchedOption(names.get(0));
    Object value = option == null ? List.of() : option.getValue();
    return (value instanceof List<?> list ? list : List.of(value))
        .stream().map(each -> each.toString().replace(TWO_DASHES, "--")).toList();
  }

  private boolean spareTwoDashes(List<String> arguments) {
    int next = arguments.size() - 1;
    if (setsVariable() && kind != Kind.FLAG && next >= 0 && arguments.get(next).equals("--")) {
      arguments.set(next, TWO_DASHES);
    }
    return false;
  }
}
