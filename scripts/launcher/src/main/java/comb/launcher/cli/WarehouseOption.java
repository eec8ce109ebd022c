package comb.launcher.cli;

import comb.launcher.engine.Warehouse;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where embedded Hive keeps tables. */
final class WarehouseOption {
  @Option(
      names = "--warehouse",
      order = 301,
      paramLabel = "FOLDER",
      description = "Keep embedded Hive's tables in this folder, from run to run.")
  @Nullable Path folder;

  /** Call it before Hive starts. */
  void open() {
    if (folder != null) {
      Warehouse.open(folder);
    }
  }
}
