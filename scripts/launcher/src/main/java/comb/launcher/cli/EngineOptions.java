package comb.launcher.cli;

import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.engine.EmbeddedEngine;
import comb.launcher.engine.EmrLoader;
import comb.launcher.engine.Engine;
import comb.launcher.engine.RemoteEngine;
import comb.launcher.job.Request;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a job runs. */
final class EngineOptions {
  @Option(
      names = "--jdbc",
      order = 300,
      paramLabel = "URL",
      description = "Run on this HiveServer2 (or set COMB_JDBC_URL), not on embedded Hive.")
  @Nullable String jdbc;

  @Option(
      names = "--jar",
      order = 301,
      paramLabel = "URI",
      description = "Where that server finds comb-udf.jar, if it is not on this machine.")
  @Nullable String jar;

  @Option(
      names = "--hiveconf",
      order = 302,
      paramLabel = "KEY=VALUE",
      description = "A Hive or Tez setting for this job; may be repeated.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Mixin WarehouseOption warehouse;
  @Mixin EmrOptions emr;

  Engine choose(Console console, Request job) {
    String url = jdbc != null ? jdbc : System.getenv().getOrDefault("COMB_JDBC_URL", "");
    if (warehouse.folder != null && (emr.wanted || !url.isEmpty())) {
      throw new Failure(
          "--warehouse is for embedded Hive, not for --emr, --jdbc or COMB_JDBC_URL; choose one place to run");
    }
    if (emr.wanted) {
      if (jdbc != null || jar != null) {
        throw new Failure("--jdbc and --jar do not go with --emr; choose one place to run");
      }
      if (job.usesTables() && emr.clusterId == null) {
        throw new Failure(
            "a new cluster has no tables, and would keep none; give the --cluster-id of one that does");
      }
      return EmrLoader.load(console, emr.settings(), emr.dryRun);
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
