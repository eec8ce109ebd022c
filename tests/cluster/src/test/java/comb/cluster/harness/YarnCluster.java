package comb.cluster.harness;

import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.CombProcess.Running;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** YARN and HDFS in a network namespace that has only loopback, and clients that join it. */
public final class YarnCluster {
  private static final List<String> OPTIONS =
      Stream.concat(
              Stream.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"),
              Stream.of(
                      "io lang lang.reflect net nio util util.concurrent util.concurrent.atomic"
                          .split(" "))
                  .map(name -> "--add-opens=java.base/java." + name + "=ALL-UNNAMED"))
          .toList();

  /** The machine's own name may stand for an address that the namespace lacks. */
  private static final String PREPARE = "ip link set lo up && hostname localhost && exec \"$@\"";

  public final CombProcess client;
  public final Containers containers;
  private final Running servers;

  public YarnCluster(Path folder) throws Exception {
    Path settings = Files.createDirectories(folder.resolve("settings"));
    Files.writeString(
        settings.resolve("hive-site.xml"),
        Files.readString(Comb.HOME.resolve("tests/cluster/src/test/resources/yarn/hive-site.xml"))
            .replace("@classpath@", settings + ":" + classPath("tests/hive3"))
            .replace("@options@", "-Xmx400m " + String.join(" ", OPTIONS)));
    CombProcess host = new CombProcess(folder.resolve("servers"));
    host.command = Path.of("unshare");
    host.environment.put("JAVA_HOME", System.getProperty("java.home"));
    servers = host.start("-rnu", "sh", "-c", PREPARE, "sh", command(host, settings));
    servers.await(() -> Files.exists(settings.resolve("yarn-site.xml")));
    containers = new Containers(servers.process(), host.work);
    client = Clients.process("hive", folder.resolve("client"));
    client.command = Path.of("nsenter");
    client.environment.put("HIVE_CONF_DIR", settings.toString());
  }

  /** What starts the servers, without the namespace. */
  public static List<String> command(CombProcess host, Path settings) throws IOException {
    return Stream.of(
            List.of(System.getProperty("java.home") + "/bin/java", "-Xmx1g"),
            OPTIONS,
            List.of("-Djava.io.tmpdir=" + host.temporary, "-cp", classPath("tests/cluster/yarn")),
            List.of("comb.yarn.OneNodeCluster", settings.toString()))
        .flatMap(List::stream)
        .collect(Collectors.toList());
  }

  /** Starts a command inside the namespace. */
  public Running start(String command, List<String> arguments) throws IOException {
    return client.start(
        "-t",
        servers.process().pid(),
        "-U",
        "-n",
        "-u",
        "--preserve-credentials",
        command,
        arguments);
  }

  public Outcome shell(String line) throws IOException, InterruptedException {
    return start("bash", List.of("-c", line)).finish();
  }

  public void stop() throws IOException, InterruptedException {
    servers.process().getOutputStream().close();
    servers.finish();
  }

  private static String classPath(String module) throws IOException {
    Path target = Comb.HOME.resolve(module).resolve("target");
    return target.resolve("classes") + ":" + Files.readString(target.resolve("classpath"));
  }
}
