package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.cli.JobOption.Kind;
import comb.launcher.job.Request;
import comb.launcher.job.Script;
import comb.launcher.output.Format;
import comb.script.Domain;
import comb.script.InputKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs a user's own script, with an option for each variable and input that it declares. */
@Command(
    name = "run",
    description = "A job of your own, run as Comb's are. Its variables are its options.",
    customSynopsis = "comb run SCRIPT [INPUT...] [--NAME VALUE]...",
    footer = {
      "",
      "Examples:",
      "  comb run hql/examples/divisive.hql data/ratings.csv --least 40",
      "  comb run hql/examples/divisive.hql --help"
    })
final class RunCommand extends JobCommand {
  @Parameters(index = "0", paramLabel = "SCRIPT", description = "A script, as in docs/jobs.md.")
  String path;

  @Parameters(
      index = "1..*",
      paramLabel = "INPUT",
      description = "Files, folders or globs for its first input. A dash is standard input.")
  List<String> paths = new ArrayList<>();

  /** The script must be read first, since it says which options there are. */
  RunCommand(String[] arguments) {
    super(
        arguments.length > 1 && !arguments[1].startsWith("-")
            ? Script.read(Path.of(arguments[1]))
            : new Script("", null),
        Format.HTML);
  }

  @Override
  void addOptions() {
    super.addOptions();
    Set<String> reserved = Set.copyOf(spec.optionsMap().keySet());
    List<JobOption> own = new ArrayList<>();
    declared.inputs.forEach(
        (input, kind) -> {
          String prefix = input.equals(declared.mainInput()) ? "" : input + "_";
          if (!prefix.isEmpty()) {
            own.add(option(90, input, Kind.PATHS, "PATH", "Files for this input."));
          }
          for (JobOption model :
              JobOption.of(
                  kind.isText() ? "index" : kind == InputKind.WORDS ? "jumble" : "popular")) {
            String name = model.variable();
            String text =
                prefix.isEmpty()
                    ? model.description()
                    : "As " + Domain.option(name) + ", for " + input + ".";
            if (kind.options().contains(name)) {
              own.add(option(model.order(), prefix + name, model.kind(), model.label(), text));
            }
          }
        });
    for (String name : declared.defaults.keySet()) {
      Domain.Kind kind = declared.kindOf(name);
      String text = defaultOf(name).isEmpty() ? " " : "(DEFAULT)";
      List<String> names =
          JobOption.of("similar").stream()
              .filter(
                  model -> model.variable().equals(name) && !model.names().get(0).startsWith("--"))
              .map(model -> model.names().subList(0, 2))
              .findAny()
              .orElse(List.of(Domain.option(name)));
      own.add(
          new JobOption(
              0, names, kind == Domain.Kind.FLAG ? Kind.FLAG : Kind.TEXTS, "VALUE", text));
      if (kind == Domain.Kind.TEXT && !declared.defaults.containsKey(name + "_file")) {
        own.add(option(0, name + "_file", Kind.PATHS, "FILE", ""));
      }
    }
    for (JobOption option : own) {
      if (reserved.contains(option.names().get(0))) {
        throw new Failure(
            option.names().get(0)
                + " is an option of comb run itself; rename the script's variable");
      }
      add(option);
    }
  }

  private static JobOption option(
      int order, String variable, Kind kind, String label, String text) {
    return new JobOption(order, List.of(Domain.option(variable)), kind, label, text);
  }

  String lacks(String argument) {
    return script.file() == null
        ? "give the script first, as in comb run my.hql; see comb run --help"
        : "%s has no variable for %s; see comb run %1$s --help".formatted(script.file(), argument);
  }

  @Override
  Request job() {
    if (script.file() == null) {
      throw new Failure(lacks(path));
    } else if (!script.code().contains("comb.hive.Job")
        || StringUtils.countMatches(script.code(), Script.RESULT) != 1) {
      throw new Failure(
          "%s is no job: it must create the function comb as 'comb.hive.Job',"
              + " and mark just one SELECT with %s; see docs/jobs.md, or run it with comb sql -f",
          path, Script.RESULT);
    }
    for (String name : declared.defaults.keySet()) {
      given(name)
          .forEach(value -> new Domain(declared.kindOf(name)).parse(value, Domain.option(name)));
    }
    if (declared.inputs.isEmpty() && !paths.isEmpty()) {
      throw new Failure(path + " declares no input; leave out " + paths.get(0));
    }
    Request job = super.job().with("comb.script", FilenameUtils.getBaseName(path));
    return declared.inputs.isEmpty() ? job : reading(paths, "INPUT", job);
  }

  @Override
  boolean isUsers() {
    return true;
  }
}
