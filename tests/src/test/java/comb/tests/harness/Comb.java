package comb.tests.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Cleanup;
import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.cli.CombCommand;
import comb.launcher.engine.Engine;
import comb.launcher.job.Request;
import comb.launcher.output.Destination;
import comb.launcher.output.Format;
import comb.launcher.output.Table;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs Comb in this JVM, on the one embedded Hive that the tests share. */
public final class Comb {
  public static final Path HOME =
      Path.of(System.getProperty("comb.home")).toAbsolutePath().normalize();

  /** Prints one result, then sleeps in a Tez task. */
  public static final String ENDLESS_QUERY =
      "SELECT 1; SELECT count(reflect('java.lang.Thread', 'sleep', pause)) FROM (SELECT explode(array(900000L)) AS pause) one";

  static {
    // Otherwise only Main would remove Hive's workspace.
    Runtime.getRuntime().addShutdownHook(new Thread(Cleanup::runAll));
  }

  private Comb() {}

  /** With this text on standard input, which is otherwise a terminal. */
  public static Outcome pipe(byte[] input, Object... arguments) {
    return capture(input, 0, console -> CombCommand.run(console, strings(arguments)));
  }

  public static Outcome runAtWidth(int columns, Object... arguments) {
    return capture(null, columns, console -> CombCommand.run(console, strings(arguments)));
  }

  /** As if through a pipe. Arguments may be paths or numbers too. */
  public static Outcome run(Object... arguments) {
    return capture(null, 0, console -> CombCommand.run(console, strings(arguments)));
  }

  public static Outcome runOnTerminal(Object... arguments) {
    return runAtWidth(Integer.MAX_VALUE, arguments);
  }

  /** Runs a script from its variables alone, with no command line. */
  public static Outcome run(Request job, Function<Console, Engine> engine) {
    return capture(
        null,
        0,
        console -> {
          try (Destination out = new Destination(console, null, Format.TSV, new Table(false))) {
            engine.apply(console).run(job, out::write).forEach(console::say);
            return 0;
          } catch (Failure failure) {
            console.say(failure.getMessage());
            return 2;
          }
        });
  }

  /** Options that cut even a small file into many splits and chunks, read by several tasks. */
  public static List<String> smallSplits(int splitBytes, int chunkBytes) {
    return List.of(
        "--hiveconf=comb.split.bytes=" + splitBytes,
        "--hiveconf=comb.chunk.bytes=" + chunkBytes,
        "--hiveconf=tez.grouping.split-count=3");
  }

  public static Path sample(String name) {
    return HOME.resolve("data").resolve(name);
  }

  /** A list among the arguments stands for its elements. */
  static String[] strings(Object... arguments) {
    return Arrays.stream(arguments)
        .flatMap(
            each ->
                each instanceof List<?> list
                    ? Stream.of(strings(list.toArray()))
                    : Stream.of(each.toString()))
        .toArray(String[]::new);
  }

  /** With no columns, the output is a pipe. */
  private static Outcome capture(
      byte @Nullable [] input, int columns, Function<Console, Integer> command) {
    boolean terminal = columns > 0;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        command.apply(
            new Console(
                new ByteArrayInputStream(input == null ? new byte[0] : input),
                out,
                new PrintStream(err, true, UTF_8),
                input == null,
                terminal,
                terminal,
                terminal ? columns : Integer.MAX_VALUE));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
