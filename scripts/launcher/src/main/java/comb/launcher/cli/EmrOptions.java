package comb.launcher.cli;

import comb.launcher.Failure;
import comb.launcher.engine.EmrSettings;
import java.util.Map;
import picocli.CommandLine.ParseResult;

/** The options of {@code --emr}. */
record EmrOptions(ParseResult parsed) {
  /** The options of a new cluster, with their defaults. */
  private static final Map<String, Object> NEW_CLUSTER =
      Map.of(
          "--instance-type", "",
          "--instance-count", 3,
          "--release", "emr-7.14.0",
          "--subnet", "",
          "--service-role", "EMR_DefaultRole",
          "--instance-profile", "EMR_EC2_DefaultRole");

  /** The folder is part of a step's arguments and of ADD JAR, where nothing can be quoted. */
  private static final String PLAIN_FOLDER =
      "s3://[a-z0-9][a-z0-9.-]+(/(?!\\.\\.?(/|$))[\\w.=-]+)*/?";

  static String defaultOf(String option) {
    return NEW_CLUSTER.getOrDefault(option, "").toString();
  }

  /** Otherwise a forgotten --emr would turn a dry run into a real one. */
  void refuseStrays() {
    if (parsed.matchedOptions().stream().anyMatch(option -> option.order() > OptionGroups.EMR)) {
      throw new Failure(
          "--dry-run and the options for S3 and clusters need --emr; add it, or leave them out");
    }
  }

  EmrSettings settings() {
    String folder = parsed.matchedOptionValue("--s3-folder", null);
    String clusterId = parsed.matchedOptionValue("--cluster-id", null);
    String runtimeRole = parsed.matchedOptionValue("--runtime-role", null);
    int instanceCount = Integer.parseInt(value("--instance-count"));
    if (folder == null) {
      throw new Failure("--emr needs a place for its files; give --s3-folder s3://BUCKET/FOLDER");
    }
    if (!folder.matches(PLAIN_FOLDER) || folder.contains("--")) {
      throw new Failure(
          "--s3-folder must be like s3://BUCKET/FOLDER, in letters, digits, _ . = and single dashes, got "
              + folder);
    }
    if (clusterId == null && !parsed.hasMatchedOption("--instance-type")) {
      throw new Failure(
          "--emr needs a cluster; give --cluster-id ID, or --instance-type TYPE to start one");
    }
    if (clusterId != null && NEW_CLUSTER.keySet().stream().anyMatch(parsed::hasMatchedOption)) {
      throw new Failure(
          "--cluster-id names a cluster that exists; leave out the settings for a new one");
    }
    if (runtimeRole != null && clusterId == null) {
      throw new Failure(
          "--runtime-role needs --cluster-id, of a cluster that is set up for runtime roles");
    }
    if (instanceCount < 1) {
      throw new Failure("--instance-count must be at least 1, got " + instanceCount);
    }
    return new EmrSettings(
        folder.replaceFirst("/$", ""),
        parsed.matchedOptionValue("--region", null),
        clusterId,
        runtimeRole,
        new EmrSettings.NewCluster(
            value("--instance-type"),
            instanceCount,
            value("--release"),
            parsed.matchedOptionValue("--subnet", null),
            value("--service-role"),
            value("--instance-profile")));
  }

  private String value(String option) {
    return parsed.<Object>matchedOptionValue(option, defaultOf(option)).toString();
  }
}
