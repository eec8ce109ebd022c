package comb.tests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A comb serve in a process of its own, and jobs that this JVM sends to it. */
public final class Served {
  public final CombProcess comb;
  public final CombProcess.Running server;

  /** With the password. */
  public final String url;

  public Served(Path folder, Object... options) throws Exception {
    comb = new CombProcess(folder);
    server = comb.start("serve", "--port", 0, List.of(options));
    server.await(() -> Files.readString(server.out()).endsWith("\n"));
    try (Stream<Path> files = Files.list(comb.home.resolve("comb"))) {
      url =
          Files.readString(server.out()).strip()
              + ";password="
              + Files.readString(files.findAny().orElseThrow()).strip();
    }
  }

  public Outcome run(Object... arguments) {
    return Comb.run(List.of(arguments), "--jdbc", url);
  }

  /** Statements that must succeed. */
  public Outcome sql(String statements) {
    Outcome outcome = run("sql", "-e", statements);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome;
  }

  public void stop() throws Exception {
    server.process().destroy();
    server.finish();
  }
}
