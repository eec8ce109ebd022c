package comb.launcher.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.Home;
import comb.launcher.embedded.ReadingContexts;
import comb.launcher.engine.HiveErrors;
import comb.launcher.engine.PasswordFile;
import comb.launcher.engine.Workspace;
import comb.launcher.job.Script;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.service.server.HiveServer2;

/** A HiveServer2 on loopback, over the embedded engine. */
public final class Server {
  private static final String HOST = "127.0.0.1";

  private Server() {}

  /** Starts it, and says how to connect. Port 0 takes any that is free. */
  public static void start(int wanted, boolean keepsTables, Console console) {
    int port = freePort(wanted);
    Workspace workspace = Workspace.open();
    String url = "jdbc:hive2://" + HOST + ":" + port + "/";
    console.progress("comb: starting HiveServer2");
    try {
      ReadingContexts.useOwn();
      HiveServer2 server = new HiveServer2();
      server.init(settings(port, workspace));
      server.start();
    } catch (IOException | RuntimeException | Error e) {
      throw workspace.failure("the server did not start: " + HiveErrors.rootCause(e), e);
    }
    PasswordFile.write(port, PasswordCheck.PASSWORD);
    if (!keepsTables) {
      console.say("tables last only until the server stops; --warehouse FOLDER keeps them");
    }
    console.say("ready; stop it with Ctrl-C. Run jobs on it with either of these:");
    console.err().println("  comb JOB ... --jdbc " + url);
    console
        .err()
        .printf(
            "  beeline -u %s -n %s -w %s%n",
            url,
            quoted(System.getProperty("user.name")),
            quoted(PasswordFile.path(port).toString()));
    new PrintStream(console.out(), true, UTF_8).println(url);
  }

  private static HiveConf settings(int port, Workspace workspace) throws IOException {
    HiveConf settings = new HiveConf();
    settings.set("hive.server2.thrift.bind.host", HOST);
    settings.setInt("hive.server2.thrift.port", port);
    settings.set("hive.server2.authentication", "CUSTOM");

    // That is how beeline gets a script's notes and account.
    settings.setBoolean("hive.server2.logging.operation.enabled", true);

    // A client can cancel its query only between two of its questions about it.
    settings.set("hive.server2.long.polling.timeout", "200ms");
    // One Tez session, kept warm. It also holds a query back until a cancelled one's task has
    // ended.
    settings.setBoolean("hive.server2.tez.initialize.default.sessions", true);
    settings.set("hive.server2.tez.default.queues", "default");
    settings.setInt("hive.server2.tez.sessions.per.default.queue", 1);
    settings.set("hive.server2.tez.sessions.custom.queue.allowed", "ignore");
    settings.set("hive.server2.tez.session.lifetime", "0");
    settings.setInt("tez.session.am.dag.submit.timeout.secs", -1);

    // Every session starts with Comb's functions, and with the variable that the scripts need.
    List<String> start = new ArrayList<>(List.of("SET hivevar:jar=" + Home.udfJar().toUri()));
    Script.read(Home.script("functions.hql")).statements().forEach(each -> start.add(each.text()));
    Path file =
        Files.writeString(workspace.folder.resolve(".hiverc"), String.join(";\n", start) + ";\n");
    settings.set("hive.server2.global.init.file.location", file.toString());
    return settings;
  }

  /** HiveServer2 would only log that its port is taken. */
  private static int freePort(int wanted) {
    try (ServerSocket probe = new ServerSocket(wanted, 1, InetAddress.getAllByName(HOST)[0])) {
      return probe.getLocalPort();
    } catch (IOException | IllegalArgumentException e) {
      throw new Failure(
          "cannot listen on port " + wanted + " (" + e.getMessage() + "); give another --port");
    }
  }

  private static String quoted(String word) {
    return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
