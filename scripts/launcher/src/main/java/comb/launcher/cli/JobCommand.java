package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.engine.Engine;
import comb.launcher.engine.HiveErrors;
import comb.launcher.job.Declarations;
import comb.launcher.job.Request;
import comb.launcher.job.Script;
import comb.launcher.output.Destination;
import comb.launcher.output.Format;
import comb.launcher.output.Layout;
import comb.launcher.output.Rows;
import comb.launcher.output.Table;
import comb.script.Domain;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** A command that runs a script. Its {@link JobOption}s set the script's variables. */
@Command(sortOptions = false, abbreviateSynopsis = true, parameterListHeading = "%n")
abstract class JobCommand implements IntSupplier {
  @ParentCommand CombCommand root;
  @Spec CommandSpec spec;
  @Mixin WarehouseOption warehouse;

  final Script script;
  final Declarations declared;

  /** Those that --format takes. */
  final Set<Format> formats = EnumSet.range(Format.TABLE, Format.PARQUET);

  private final Map<String, JobOption> options = new LinkedHashMap<>();
  private boolean isSaved;

  JobCommand(String script, Format... ownFormats) {
    this(Script.named(script), ownFormats);
  }

  JobCommand(Script script, Format... ownFormats) {
    this.script = script;
    declared = new Declarations(script);
    formats.addAll(List.of(ownFormats));
  }

  /** For the help; empty if there is none to show. */
  String defaultOf(String variable) {
    return declared.defaultOf(variable) + EmrOptions.defaultOf(Domain.option(variable));
  }

  /** Call it once picocli has read the annotations. */
  void addOptions() {
    JobOption.of(spec.name()).forEach(this::add);
  }

  final void add(JobOption option) {
    if (options.putIfAbsent(option.variable(), option) == null) {
      spec.addOption(option.build(defaultOf(option.variable())));
    }
  }

  final ParseResult parsed() {
    return spec.commandLine().getParseResult();
  }

  final OutputOptions output() {
    return new OutputOptions(parsed());
  }

  /** What the user gave for a variable. */
  final List<String> given(String variable) {
    JobOption option = options.get(variable);
    return option == null ? List.of() : option.valuesIn(parsed());
  }

  final boolean isSet(String flag) {
    return given(flag).contains("true");
  }

  final boolean readsTable() {
    return !given("table").isEmpty() || !given("query").isEmpty();
  }

  /** The variables of those options, in the order in which they were given. */
  final String[] turns(String... variables) {
    return parsed().matchedOptions().stream()
        .flatMap(
            matched ->
                Stream.of(variables)
                    .filter(name -> List.of(matched.names()).contains(Domain.option(name))))
        .toArray(String[]::new);
  }

  /** The job with these paths for its main input, which the help calls {@code label}. */
  final Request reading(List<String> paths, String label, Request job) {
    if (Stream.of(paths, given("table"), given("query")).filter(each -> !each.isEmpty()).count()
        != 1) {
      throw new Failure(
          "give either " + label + " or --table DB.TABLE or --query SQL as the input; see --help");
    }
    return job.reading(declared.mainInput(), paths);
  }

  Request job() {
    Map<String, List<String>> variables = new LinkedHashMap<>();
    Set<String> inputs = new LinkedHashSet<>();
    options.forEach(
        (variable, option) -> {
          variables.put(variable, option.setsVariable() ? given(variable) : List.of());
          if (option.kind() == JobOption.Kind.PATH || option.kind() == JobOption.Kind.PATHS) {
            inputs.add(variable);
          }
        });
    variables.put("include_order", List.of(turns("include", "exclude")));
    variables.values().removeIf(List::isEmpty);
    // Paths without a scheme mean this machine's files, whatever the server's own file system.
    variables.put("folder", List.of("file:" + Path.of("").toAbsolutePath()));
    if (output().save() != null) {
      variables.put("show", List.of(String.valueOf(output().wantsRows())));
    }
    if (format() == Format.HTML) {
      variables.put("page", List.of("true"));
    } else if (format() == Format.PARQUET) {
      variables.put("comb.typed", List.of("true"));
    }
    List<String> settings =
        parsed().matchedOptionValue("--hiveconf", Map.<String, String>of()).entrySet().stream()
            .map(each -> Script.setting(each.getKey(), each.getValue()))
            .toList();
    return new Request(script, variables, inputs, settings, null);
  }

  /** Whether the query is the user's, so that nothing is known of its columns. */
  boolean isUsers() {
    return false;
  }

  /** How the result looks to a person. */
  Layout table() {
    return output().goesToTerminal(root.console)
        ? new Table(!isUsers(), root.console.columns())
        : new Table(!isUsers());
  }

  /** The format for standard output, if that is no terminal and the user names none. */
  Format pipeFormat() {
    return Format.TSV;
  }

  private Format format() {
    return output().chosenFormat(root.console, pipeFormat(), formats);
  }

  /** Whether the help should list an option that the command has inherited. */
  boolean offers(OptionSpec option) {
    return true;
  }

  /** Whether only the exit status is wanted. */
  boolean isQuiet() {
    return false;
  }

  /** For a command that must see each row on its way out. */
  Rows watched(Rows rows) {
    return rows;
  }

  @Override
  public int getAsInt() {
    Request job = job();
    Format format = format();
    Engine chosen = Engines.choose(parsed(), warehouse, root.console, job);
    if (isSet("dry_run")) {
      // There is no result, so -o makes no file and grep has not failed to match.
      chosen.run(StandardInput.spooled(job, root.console), rows -> {});
      return 0;
    }
    try (Destination destination = output().open(root.console, job, format, table())) {
      // Reading standard input can take long, so every check comes first.
      List<String> account =
          chosen.run(
              StandardInput.spooled(job, root.console),
              rows -> deliver(watched(rows), destination));
      destination.finish();
      root.console.progress("");
      if (destination.isAbandoned()) {
        return 0;
      }
      if (!isQuiet()) {
        account.forEach(root.console::say);
      }
    } catch (Failure failure) {
      throw isSaved
          ? new Failure(
              "the table " + output().save() + " has been saved, but " + failure.getMessage())
          : HiveErrors.blamingFilter(failure, job);
    }
    return status();
  }

  private void deliver(Rows rows, Destination destination) {
    // A job saves its table before it gives any row.
    isSaved = output().save() != null;
    if (output().wantsRows() && !isQuiet()) {
      destination.write(rows);
      return;
    }
    // A job whose status depends on the rows reads them until it has succeeded.
    while (status() != 0 && rows.iterator().hasNext()) {
      rows.iterator().next();
    }
  }

  /** The exit status of a job that did not fail. */
  int status() {
    return 0;
  }
}
