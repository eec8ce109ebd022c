package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.Home;
import comb.launcher.engine.Engine;
import comb.launcher.engine.HiveErrors;
import comb.launcher.job.Request;
import comb.launcher.job.Script;
import comb.launcher.output.Destination;
import comb.launcher.output.Format;
import comb.launcher.output.Layout;
import comb.launcher.output.Rows;
import comb.launcher.output.Table;
import comb.script.JobKind;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/**
 * A command that runs a script. Each of its own arguments that the user gave becomes the variable
 * named after its field: {@code minScore} is {@code min_score}. Defaults live in the UDF jar alone.
 */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    defaultValueProvider = JobCommand.JobDefaults.class,
    parameterListHeading = "%n")
abstract class JobCommand implements IntSupplier {
  @ParentCommand CombCommand root;
  @Spec CommandSpec spec;
  @Mixin OutputOptions output;
  @Mixin EngineOptions engine;

  /** Lets the help show the job's defaults. */
  static final class JobDefaults implements IDefaultValueProvider {
    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
      String variable = variable(argument);
      return variable == null
          ? null
          : JobKind.valueOf(argument.command().name().toUpperCase(Locale.ROOT)).defaultOf(variable);
    }
  }

  private final Script script;
  private boolean isSaved;

  JobCommand(String script) {
    this.script = Script.read(Home.script(script));
  }

  Request job() {
    Map<String, List<String>> variables = new LinkedHashMap<>();
    Set<String> inputs = new LinkedHashSet<>();
    for (ArgSpec argument : spec.commandLine().getParseResult().matchedArgs()) {
      String variable = variable(argument);
      if (variable != null) {
        Object value = argument.getValue();
        List<?> values = value instanceof List<?> list ? list : List.of(value);
        variables.put(variable, values.stream().map(Object::toString).toList());
        if (((Field) argument.userObject()).isAnnotationPresent(InputPath.class)) {
          inputs.add(variable);
        }
      }
    }
    // Paths without a scheme mean this machine's files, whatever the server's own file system.
    variables.put("folder", List.of("file:" + Path.of("").toAbsolutePath()));
    if (output.save != null) {
      variables.put("save", List.of(output.save));
      variables.put("show", List.of(String.valueOf(output.wantsRows())));
    }
    if (output.partition != null) {
      variables.put("partition", output.partition);
    }
    if (format() == Format.HTML) {
      variables.put("page", List.of("true"));
    }
    List<String> settings =
        engine.settings.entrySet().stream()
            .map(each -> Script.setting(each.getKey(), each.getValue()))
            .toList();
    return new Request(script, variables, inputs, settings, null);
  }

  /** How the result looks to a person. */
  Layout table() {
    return new Table(true);
  }

  /** The format for standard output, if that is no terminal and the user names none. */
  Format pipeFormat() {
    return Format.TSV;
  }

  boolean hasPage() {
    return false;
  }

  /** Those that --format takes. */
  Set<Format> formats() {
    Set<Format> formats = EnumSet.range(Format.TABLE, Format.JSONL);
    if (hasPage()) {
      formats.add(Format.HTML);
    }
    return formats;
  }

  private Format format() {
    return output.format(root.console, pipeFormat(), formats());
  }

  /** Whether the help should list an option that the command has inherited. */
  boolean offers(OptionSpec option) {
    return true;
  }

  /** Whether only the exit status is wanted. */
  boolean isQuiet() {
    return false;
  }

  /** The job once its input is at hand. That can take long, so every check comes first. */
  Request withInput(Request job) {
    return job;
  }

  /** Sees each row on its way out. */
  void notice(@Nullable Object[] row) {}

  @Override
  public int getAsInt() {
    Request job = job();
    Format format = format();
    Engine chosen = engine.choose(root.console, job);
    if (engine.emr.dryRun) {
      // There is no result, so -o makes no file and grep has not failed to match.
      chosen.run(withInput(job), rows -> {});
      return 0;
    }
    try (Destination destination = output.open(root.console, job, format, table())) {
      List<String> account =
          chosen.run(withInput(job), rows -> deliver(rows.watchedBy(this::notice), destination));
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
          ? new Failure("the table " + output.save + " has been saved, but " + failure.getMessage())
          : HiveErrors.blamingFilter(failure, job);
    }
    return status();
  }

  private void deliver(Rows rows, Destination destination) {
    // A job saves its table before it gives any row.
    isSaved = output.save != null;
    if (output.wantsRows() && !isQuiet()) {
      destination.write(rows);
      return;
    }
    // A job whose status depends on the rows reads them until it has succeeded.
    @Nullable Object[] row = new Object[rows.columns().size()];
    for (boolean more = true; more && status() != 0; ) {
      more = rows.next(row);
    }
  }

  /** The exit status of a job that did not fail. */
  int status() {
    return 0;
  }

  /** Null for the options that only the launcher acts on. */
  static @Nullable String variable(ArgSpec argument) {
    if (argument.userObject() instanceof Field field
        && !field.getDeclaringClass().isAnnotationPresent(ForLauncher.class)) {
      return field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
    }
    return null;
  }
}
