package comb.cluster.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The JVMs that run Tez's tasks, known by what they print. An attempt is named
 * attempt_CLUSTER_APPLICATION_DAG_VERTEX_TASK_TRY.
 */
public record Containers(Process servers, Path folder) {
  private static final String STARTED = "Starting to run new task attempt: ";
  private static final String COMPLETED = "Completed running task attempt: ";

  /** The attempts that ran to their end in the application that a client's messages name. */
  public List<String> completedAttempts(String messages) throws IOException {
    String application = matches("(application_\\d+_\\d+)", messages).get(0);
    List<String> attempts = new ArrayList<>();
    for (Path logs :
        find(folder.resolve("target/test/data/yarn"), 3, ".*logDir[^/]*/" + application)) {
      for (Path log : find(logs, 2, ".*/stdout")) {
        attempts.addAll(matches(COMPLETED + "(\\w+)", Files.readString(log, ISO_8859_1)));
      }
    }
    return attempts;
  }

  /** Kills a container that has finished one task and is inside another, and names that one. */
  public Optional<String> killOneInMidTask() throws IOException, InterruptedException {
    for (ProcessHandle process : servers.descendants().toList()) {
      if (process.info().command().orElse("").endsWith("/java") && laterTask(process).isPresent()) {
        // Stopped, it cannot finish the task between the look and the kill.
        signal("STOP", process);
        Optional<String> attempt = laterTask(process);
        signal(attempt.isPresent() ? "KILL" : "CONT", process);
        return attempt;
      }
    }
    return Optional.empty();
  }

  private static Optional<String> laterTask(ProcessHandle process) {
    try {
      Path out = Path.of("/proc/" + process.pid() + "/fd/1");
      String printed = Files.isRegularFile(out) ? Files.readString(out, ISO_8859_1) : "";
      List<String> started = matches(STARTED + "(\\w+)", printed);
      int completed = matches(COMPLETED + "(\\w+)", printed).size();
      return completed > 0 && started.size() > completed
          ? Optional.of(started.get(completed))
          : Optional.empty();
    } catch (IOException ended) {
      return Optional.empty();
    }
  }

  private static void signal(String name, ProcessHandle process)
      throws IOException, InterruptedException {
    new ProcessBuilder("bash", "-c", "kill -" + name + " " + process.pid()).start().waitFor();
  }

  private static List<Path> find(Path root, int depth, String pattern) throws IOException {
    try (Stream<Path> paths = Files.walk(root, depth)) {
      return paths.filter(path -> path.toString().matches(pattern)).toList();
    }
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
