package comb.hive3;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.hive.cli.CliDriver;
import org.apache.hive.beeline.BeeLine;

/**
 * Runs many hive and beeline commands in one JVM, on one metastore, to spare each its start-up.
 *
 * <p>Each line of standard input names a folder. Its file {@code command} holds the words of a
 * command, separated by NUL. The files {@code out}, {@code err} and lastly {@code status} appear
 * beside it.
 */
public final class Resident {
  private Resident() {}

  public static void main(String[] arguments) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.setIn(InputStream.nullInputStream());
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Path folder = Path.of(line);
      // Hive keeps a session's state in its thread.
      new Thread(() -> serve(folder)).start();
    }
  }

  private static void serve(Path folder) {
    try {
      int status;
      try (PrintStream out = new ClientStream(Files.newOutputStream(folder.resolve("out")));
          PrintStream err = new ClientStream(Files.newOutputStream(folder.resolve("err")))) {
        // Both clients take hold of the streams as they start, and keep them.
        System.setOut(out);
        System.setErr(err);
        status = run(Files.readString(folder.resolve("command")).split("\0", 2), err);
      }
      Files.move(
          Files.writeString(folder.resolve("draft"), Integer.toString(status)),
          folder.resolve("status"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int run(String[] command, PrintStream err) {
    String[] arguments = command[1].split("\0", -1);
    try {
      if (command[0].equals("hive")) {
        forgetEarlierJars();
        return new CliDriver().run(arguments);
      }
      try (BeeLine beeline = new BeeLine()) {
        return beeline.begin(arguments, null);
      }
    } catch (Exception | LinkageError e) {
      e.printStackTrace(err);
      return 1;
    }
  }

  /**
   * Pooled serializers remember classes by name, from jars that their sessions have since closed.
   */
  private static void forgetEarlierJars() throws ReflectiveOperationException {
    // By name, since the compiler would confuse its nested class with our replacement.
    Class<?> owner = Class.forName("org.apache.hadoop.hive.ql.exec.SerializationUtilities");
    Field field = owner.getDeclaredField("kryoPool");
    field.setAccessible(true);
    Object pool = field.get(null);
    Method clear = pool.getClass().getMethod("clear");
    clear.setAccessible(true);
    clear.invoke(pool);
  }
}
