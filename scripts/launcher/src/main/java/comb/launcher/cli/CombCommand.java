package comb.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Cleanup;
import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.engine.HiveErrors;
import comb.launcher.engine.Secrets;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntSupplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root of the command line: picks a job, and turns every error into one line and status 2. */
@Command(
    name = "comb",
    description = "Runs HiveQL jobs over text files, on Hive and Tez.",
    synopsisSubcommandLabel = "JOB",
    commandListHeading = "%nJobs:%n",
    footer = {
      "",
      "Examples:",
      "  comb similar data/ratings.csv --items data/movies.csv -m \"Alien (1979)\"",
      "  comb popular data/ratings.csv --items data/movies.csv",
      "  comb similar --help"
    })
public final class CombCommand {
  public static final int ERROR = 2;
  private static final List<Class<?>> JOBS =
      List.of(
          GrepCommand.class,
          IndexCommand.class,
          JumbleCommand.class,
          PopularCommand.class,
          SimilarCommand.class,
          ExplainCommand.class,
          RecommendCommand.class,
          EvaluateCommand.class,
          RunCommand.class,
          SqlCommand.class,
          ServeCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  final Console console;

  private CombCommand(Console console) {
    this.console = console;
  }

  /** Gives the exit status. */
  public static int run(Console console, String... arguments) {
    try {
      CommandLine.ParseResult parsed = commandLine(console, arguments).parseArgs(arguments);
      if (parsed.hasSubcommand()
          && parsed.subcommand().commandSpec().userObject() instanceof GrepCommand grep) {
        grep.refuseShortHelp();
      }
      Integer helped = CommandLine.executeHelpRequest(parsed);
      if (helped != null) {
        return helped;
      }
      if (!parsed.hasSubcommand()) {
        throw new Failure("name a job, such as similar or grep; see comb --help");
      }
      return ((IntSupplier) parsed.subcommand().commandSpec().userObject()).getAsInt();

    } catch (RuntimeException | Error e) {
      if (!Cleanup.isEnding()) {
        console.say(
            Secrets.hide(
                Secrets.hide(explain(e), arguments),
                System.getenv().getOrDefault("COMB_JDBC_URL", "")));
      }
      return ERROR;
    }
  }

  private static CommandLine commandLine(Console console, String[] arguments) {
    CommandLine line = new CommandLine(new CombCommand(console));
    // Reading a command's annotations takes time, so only the one that is named is read.
    String first = arguments.length > 0 ? arguments[0] : "";
    List<Class<?>> named =
        JOBS.stream().filter(job -> job.getAnnotation(Command.class).name().equals(first)).toList();
    for (Class<?> job : named.isEmpty() ? JOBS : named) {
      CommandLine command =
          new CommandLine(
              job == RunCommand.class
                  ? new RunCommand(named.isEmpty() ? new String[0] : arguments)
                  : job);
      if (!named.isEmpty() && command.getCommand() instanceof JobCommand chosen) {
        chosen.addOptions();
      }
      line.addSubcommand(command);
    }
    Map<String, IHelpSectionRenderer> sections = new HashMap<>(line.getHelpSectionMap());
    sections.put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, OptionGroups::render);
    // Picocli's narrowest is 55.
    int width = Math.max(55, Math.min(100, console.columns()));
    return line.setHelpSectionMap(sections)
        .setOut(new PrintWriter(console.out(), true, UTF_8))
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(console.outIsTerminal() ? Ansi.ON : Ansi.OFF))
        .setUsageHelpWidth(width)
        .setUsageHelpLongOptionsMaxWidth(width < 80 ? 20 : 26)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true)
        // A pattern or a title may be "@name", "-v" or "--", and stays as it is.
        .setExpandAtFiles(false)
        .setAllowOptionsAsOptionParameters(true)
        .registerConverter(Integer.class, text -> convert(text, Integer::valueOf, "a whole number"))
        .registerConverter(BigDecimal.class, text -> convert(text, BigDecimal::new, "a number"));
  }

  private static <T> T convert(String text, Function<String, T> parser, String wanted) {
    try {
      return parser.apply(text);
    } catch (NumberFormatException e) {
      throw new TypeConversionException("'" + text + "' is not " + wanted);
    }
  }

  private static String explain(Throwable error) {
    if (error instanceof UnmatchedArgumentException unknown
        && unknown.getCommandLine().getCommand() instanceof GrepCommand) {
      return GrepCommand.lacks(unknown.getUnmatched().get(0));
    }
    if (error instanceof UnmatchedArgumentException unknown
        && unknown.getCommandLine().getCommand() instanceof RunCommand run) {
      return run.lacks(unknown.getUnmatched().get(0));
    }
    if (error instanceof ParameterException misuse) {
      String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
      return misuse.getMessage() + "; see " + command + " --help";
    }
    return error instanceof Failure
        ? String.valueOf(error.getMessage())
        : HiveErrors.explain(error);
  }
}
