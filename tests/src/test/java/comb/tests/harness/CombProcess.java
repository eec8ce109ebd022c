package comb.tests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/**
 * Runs scripts/comb as a user would, with a working folder, a TMPDIR and a state folder of its own.
 */
public final class CombProcess {
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private static final String LISTENING = "0A";

  public final Path work;
  public final Path temporary;
  public final Path home;
  public final Map<String, String> environment = new HashMap<>();
  public Path command = Comb.HOME.resolve("scripts/comb");
  private final Path streams;

  /** A process that has started. */
  public record Running(Process process, Path out, Path err) {
    public Outcome finish() throws IOException, InterruptedException {
      if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
        process.destroyForcibly();
        throw new AssertionError("the process hangs: " + Files.readString(err));
      }
      // Whichever test is first to run the command after a build sees this line.
      String notes = Files.readString(err).replace("comb: preparing a fast start\n", "");
      return new Outcome(process.exitValue(), Files.readString(out), notes);
    }

    /** Waits for something that the process must bring about before it ends. */
    public void await(Callable<Boolean> condition) throws Exception {
      for (Instant limit = Instant.now().plus(PATIENCE); !condition.call(); Thread.sleep(20)) {
        assertThat(process.isAlive()).as("it ended: %s", Files.readString(err)).isTrue();
        assertThat(Instant.now()).isBefore(limit);
      }
    }

    /** The local addresses of its listening TCP sockets, as Linux prints them. */
    public List<String> listeningAddresses() throws IOException {
      Set<String> sockets = new HashSet<>();
      File[] descriptors = new File("/proc/" + process.pid() + "/fd").listFiles();
      for (File descriptor : descriptors == null ? new File[0] : descriptors) {
        try {
          sockets.add(Files.readSymbolicLink(descriptor.toPath()).toString());
        } catch (IOException closedMeanwhile) {
          continue;
        }
      }
      List<String> addresses = new ArrayList<>();
      for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
        for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
          String[] fields = line.strip().split(" +");
          if (fields[3].equals(LISTENING) && sockets.contains("socket:[" + fields[9] + "]")) {
            addresses.add(fields[1]);
          }
        }
      }
      return addresses;
    }

    public void signal(String name) throws IOException, InterruptedException {
      assertThat(
              new ProcessBuilder("bash", "-c", "kill -" + name + " " + process.pid())
                  .start()
                  .waitFor())
          .isZero();
    }
  }

  public CombProcess(Path folder) throws IOException {
    work = Files.createDirectories(folder.resolve("work"));
    temporary = Files.createDirectories(folder.resolve("tmp"));
    home = Files.createDirectories(folder.resolve("home"));
    streams = Files.createDirectories(folder.resolve("streams"));
    environment.put("TMPDIR", temporary.toString());
    environment.put("XDG_STATE_HOME", home.toString());
  }

  public Outcome run(Object... arguments) throws IOException, InterruptedException {
    return start(arguments).finish();
  }

  public Running start(Object... arguments) throws IOException {
    List<String> line = new ArrayList<>(List.of(command.toString()));
    line.addAll(List.of(Comb.strings(arguments)));
    return launch(line);
  }

  /** Runs a line of bash, in which {@code $COMB} is the command. */
  public Outcome shell(String line) throws IOException, InterruptedException {
    return launch(List.of("bash", "-c", line)).finish();
  }

  private Running launch(List<String> line) throws IOException {
    Path out = Files.createTempFile(streams, "out", null);
    Path err = Files.createTempFile(streams, "err", null);
    ProcessBuilder builder = new ProcessBuilder(line).directory(work.toFile());
    builder.environment().putAll(environment);
    builder.environment().put("COMB", command.toString());
    return new Running(
        builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }
}
