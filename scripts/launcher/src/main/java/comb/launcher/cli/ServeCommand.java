package comb.launcher.cli;

import comb.launcher.Cleanup;
import comb.launcher.server.Server;
import java.util.concurrent.Semaphore;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** Runs a {@link Server} until the process is stopped. */
@Command(
    name = "serve",
    description =
        "A HiveServer2 on 127.0.0.1 for beeline and JDBC, and a warm engine for quick jobs.",
    footer = {
      "",
      "Example:",
      "  comb serve &",
      "  comb index data/texts --jdbc jdbc:hive2://127.0.0.1:10000/"
    })
final class ServeCommand implements IntSupplier {
  @ParentCommand CombCommand root;

  @Option(
      names = "--port",
      paramLabel = "N",
      defaultValue = "10000",
      description = "The port, or 0 for any that is free (${DEFAULT-VALUE}).")
  Integer port;

  @Mixin WarehouseOption warehouse;

  @Override
  public int getAsInt() {
    warehouse.open();
    Server.start(port, warehouse.folder != null, root.console);
    Cleanup.expectSignal();
    new Semaphore(0).acquireUninterruptibly();
    return 0;
  }
}
