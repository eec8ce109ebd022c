package comb.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.cli.CombCommand;
import comb.launcher.embedded.Preloader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** The process: keeps the standard streams from Hive, runs the command, and leaves at once. */
public final class Main {
  private static final int INTERRUPTED = 130;

  private Main() {}

  public static void main(String[] arguments) {
    // Hive itself fails in Turkish, where "i" in upper case is not "I".
    Locale.setDefault(Locale.US);
    Console console =
        new Console(
            new FileOutputStream(FileDescriptor.out),
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
            Boolean.getBoolean("comb.terminal.out"),
            Boolean.getBoolean("comb.terminal.err"));
    // Hive and Tez print to both. An engine that has a log points them there.
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    Preloader.loadSettings();
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> leave(Cleanup.isSignalExpected() ? 0 : INTERRUPTED)));
    leave(CombCommand.run(console, arguments));
  }

  /** Halts, since Hive's own shutdown takes seconds to tidy a folder that is deleted anyway. */
  private static void leave(int status) {
    Cleanup.runAll();
    Runtime.getRuntime().halt(status);
  }
}
