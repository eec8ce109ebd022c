package comb.launcher.cli;

import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.engine.EmbeddedEngine;
import comb.launcher.engine.EmrLoader;
import comb.launcher.engine.Engine;
import comb.launcher.engine.RemoteEngine;
import comb.launcher.job.Request;
import picocli.CommandLine.ParseResult;

/** Chooses where a job runs. */
final class Engines {
  private Engines() {}

  static Engine choose(
      ParseResult parsed, WarehouseOption warehouse, Console console, Request job) {
    String jdbc = parsed.matchedOptionValue("--jdbc", null);
    String jar = parsed.matchedOptionValue("--jar", null);
    boolean isEmr = parsed.matchedOptionValue("--emr", false);
    EmrOptions emr = new EmrOptions(parsed);
    String url = jdbc != null ? jdbc : System.getenv().getOrDefault("COMB_JDBC_URL", "");
    if (warehouse.folder != null && (isEmr || !url.isEmpty())) {
      throw new Failure(
          "--warehouse is for embedded Hive, not for --emr, --jdbc or COMB_JDBC_URL; choose one place to run");
    }
    if (isEmr) {
      if (jdbc != null || jar != null) {
        throw new Failure("--jdbc and --jar do not go with --emr; choose one place to run");
      }
      if (job.usesTables() && !parsed.hasMatchedOption("--cluster-id")) {
        throw new Failure(
            "a new cluster has no tables, and would keep none; give the --cluster-id of one that does");
      }
      return EmrLoader.load(console, emr.settings(), parsed.matchedOptionValue("--dry-run", false));
    }
    emr.refuseStrays();
    if (!url.isEmpty()) {
      return new RemoteEngine(console, url, jar);
    }
    if (job.usesTables() && warehouse.folder == null) {
      throw new Failure(
          "embedded Hive has no tables unless it is told where to keep them; give --warehouse FOLDER, or --jdbc URL");
    }
    warehouse.open();
    return new EmbeddedEngine(console);
  }
}
