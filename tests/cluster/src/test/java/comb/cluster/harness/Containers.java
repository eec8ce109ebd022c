package comb.cluster.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import comb.tests.harness.CombProcess.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The JVMs that run Tez's tasks, known by what they print. An attempt is named
 * attempt_CLUSTER_APPLICATION_DAG_VERTEX_TASK_TRY.
 */
public record Containers(Process servers, Path folder) {
  private static final String STARTED = "Starting to run new task attempt: ";
  private static final String COMPLETED = "Completed running task attempt: ";
  private static final String NODE = "logDir-nm-(\\d)";

  /** A container that has been stopped inside a task. Its node may also run Tez's master. */
  public record Frozen(
      ProcessHandle process, String attempt, int tasksDone, String node, boolean isByMaster) {}

  /** The attempts that ran to their end in the application that a client's messages name. */
  public List<String> completedAttempts(String messages) throws IOException {
    return completedByNode(messages).values().stream().flatMap(List::stream).toList();
  }

  public Map<String, List<String>> completedByNode(String messages) throws IOException {
    Map<String, List<String>> attempts = new TreeMap<>();
    for (Path logs : logFolders(messages)) {
      for (Path log : find(logs, 2, ".*/stdout")) {
        attempts
            .computeIfAbsent(matches(NODE, log.toString()).get(0), node -> new ArrayList<>())
            .addAll(matches(COMPLETED + "(\\w+)", Files.readString(log, ISO_8859_1)));
      }
    }
    return attempts;
  }

  /** The master's record of the application's tasks, as lines of JSON. */
  public Path history(String messages) throws IOException {
    for (Path logs : logFolders(messages)) {
      List<Path> found = find(logs, 2, ".*/history\\.txt.*");
      if (!found.isEmpty()) {
        return found.get(0);
      }
    }
    throw new AssertionError("Tez kept no history");
  }

  /** One for each node. */
  private List<Path> logFolders(String messages) throws IOException {
    String application = matches("(application_\\d+_\\d+)", messages).get(0);
    return find(folder.resolve("target/test/data/yarn"), 3, ".*logDir[^/]*/" + application);
  }

  /** Waits until a container is inside a task that is wanted, and stops it there. */
  public Frozen freezeOne(Running client, Predicate<Frozen> isWanted) throws Exception {
    List<Frozen> found = new ArrayList<>();
    client.await(
        () -> {
          for (ProcessHandle process : servers.descendants().toList()) {
            if (inTask(process).filter(isWanted).isPresent()) {
              // Stopped, it cannot finish the task after the second look.
              signal("STOP", process);
              inTask(process).filter(isWanted).ifPresent(found::add);
              if (!found.isEmpty()) {
                return true;
              }
              signal("CONT", process);
            }
          }
          return false;
        });
    return found.get(0);
  }

  private static Optional<Frozen> inTask(ProcessHandle process) {
    try {
      Path out = Path.of("/proc/" + process.pid() + "/fd/1").toRealPath();
      boolean isJava = process.info().command().orElse("").endsWith("/java");
      String printed = isJava && Files.isRegularFile(out) ? Files.readString(out, ISO_8859_1) : "";
      List<String> started = matches(STARTED + "(\\w+)", printed);
      int done = matches(COMPLETED + "(\\w+)", printed).size();
      if (started.size() <= done) {
        return Optional.empty();
      }
      boolean isByMaster = !find(out.getParent().getParent(), 1, ".*_000001").isEmpty();
      String node = matches(NODE, out.toString()).get(0);
      return Optional.of(new Frozen(process, started.get(done), done, node, isByMaster));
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
