package comb.launcher.cli;

import comb.launcher.output.Format;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options in a help, under headings. An option's order says where it belongs. */
final class OptionGroups {
  static final int OUTPUT = 200;
  static final int EMR = 310;

  private static final NavigableMap<Integer, String> HEADINGS =
      new TreeMap<>(
          Map.of(
              Integer.MIN_VALUE,
              "Options",
              90,
              "Input",
              OUTPUT,
              "Output",
              300,
              "Where it runs",
              EMR,
              "Amazon EMR"));

  private OptionGroups() {}

  static String render(Help help) {
    CommandSpec command = help.commandSpec();
    if (!(command.userObject() instanceof JobCommand job)) {
      return help.optionList();
    }
    Map<Integer, List<OptionSpec>> groups =
        command.options().stream()
            .filter(option -> !option.hidden() && job.offers(option))
            .sorted(
                Comparator.comparingInt(
                    option -> option.usageHelp() ? Integer.MAX_VALUE : option.order()))
            .map(option -> shown(option, job))
            .collect(
                Collectors.groupingBy(
                    option -> HEADINGS.floorKey(option.order()),
                    TreeMap::new,
                    Collectors.toList()));
    StringBuilder text = new StringBuilder();
    groups.forEach(
        (first, options) ->
            text.append(help.createHeading("%n" + HEADINGS.get(first) + ":%n"))
                .append(
                    help.optionListExcludingGroups(
                        options,
                        help.createDefaultLayout(options, List.of(), help.colorScheme()),
                        null,
                        help.parameterLabelRenderer())));
    return text.toString();
  }

  /** Names after the second are there for those who know them from other tools. */
  private static OptionSpec shown(OptionSpec option, JobCommand job) {
    if (option.longestName().equals("--format")) {
      return option.toBuilder()
          .description(Format.listed(job.formats) + ". " + option.description()[0])
          .build();
    }
    return option.names().length > 2
        ? option.toBuilder().names(Arrays.copyOf(option.names(), 2)).build()
        : option;
  }
}
