package comb.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Cleanup;
import comb.launcher.Console;
import comb.launcher.embedded.Preloader;
import comb.launcher.engine.Shortages;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import org.jline.utils.Signals;

/** The process: keeps the standard streams from Hive, runs the command, and leaves at once. */
public final class Main {
  private static final int INTERRUPTED = 130;

  private Main() {}

  public static void main(String[] arguments) {
    // Hive itself fails in Turkish, where "i" in upper case is not "I".
    Locale.setDefault(Locale.US);
    Console console =
        new Console(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
            Boolean.getBoolean("comb.terminal.in"),
            Boolean.getBoolean("comb.terminal.out"),
            Boolean.getBoolean("comb.terminal.err"),
            Integer.getInteger("comb.terminal.columns", Integer.MAX_VALUE));
    // Hive and Tez print to both. An engine that has a log points them there.
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    Preloader.loadSettings();
    // Not a shutdown hook: Hive's would run beside it, and write to the folder that it deletes.
    for (String signal : List.of("INT", "TERM", "HUP")) {
      Signals.register(
          signal,
          () -> {
            Cleanup.of(() -> console.progress(""));
            leave(Cleanup.isSignalExpected() ? 0 : INTERRUPTED);
          });
    }
    // Tez calls System.exit on an error in its own threads, or loses the thread and would hang.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    fail(
                        console,
                        "Tez ended the process, most likely for " + Shortages.ofMemory())));
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          while (error instanceof OutOfMemoryError) {
            try {
              fail(console, Shortages.ofMemory());
            } catch (OutOfMemoryError stillFull) {
              // There is room for the message once the thread that filled the heap has failed too.
            }
          }
          error.printStackTrace(System.err);
        });
    leave(CombCommand.run(console, arguments));
  }

  private static synchronized void fail(Console console, String cause) {
    if (!Cleanup.isEnding()) {
      console.say(cause);
    }
    leave(CombCommand.ERROR);
  }

  /** Halts, since Hive's own shutdown takes seconds to tidy a folder that is deleted anyway. */
  private static void leave(int status) {
    Cleanup.runAll();
    Runtime.getRuntime().halt(status);
  }
}
