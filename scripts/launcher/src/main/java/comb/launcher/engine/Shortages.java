package comb.launcher.engine;

import java.nio.file.Path;

/** What to do when memory or a disk runs out, which depends on where Hive runs. */
public final class Shortages {
  private Shortages() {}

  public static String ofMemory() {
    if (!Workspace.isOpen()) {
      return "not enough memory on the server; start comb serve with a larger COMB_HEAP, or on a cluster raise hive.tez.container.size with --hiveconf";
    }
    long gigabytes = 2 * Math.max(1, Math.round(Runtime.getRuntime().maxMemory() / 0x1p30));
    return "not enough memory; give Comb a larger heap, as in COMB_HEAP=" + gigabytes + "g";
  }

  /**
   * Hive's errors do not say which disk, so of the two that it writes to, this names the fuller.
   */
  static String ofDisk() {
    if (!Workspace.isOpen()) {
      return "a disk of the server is full; free some space there";
    }
    Path warehouse = Warehouse.current();
    return warehouse != null
            && warehouse.toFile().getUsableSpace()
                < FailureLog.FOLDER.toFile().getUsableSpace() - (1 << 20)
        ? "the disk of the warehouse "
            + warehouse
            + " is full; free some space, or move the warehouse to a larger disk"
        : "Hive's working disk is full; free some space, or point TMPDIR at a larger disk";
  }
}
