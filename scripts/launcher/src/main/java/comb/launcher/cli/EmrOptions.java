package comb.launcher.cli;

import static java.util.Objects.requireNonNullElse;

import comb.launcher.Failure;
import comb.launcher.engine.EmrSettings;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code --emr}. */
final class EmrOptions {
  private static final int INSTANCE_COUNT = 3;
  private static final String RELEASE = "emr-7.13.0";
  private static final String SERVICE_ROLE = "EMR_DefaultRole";
  private static final String INSTANCE_PROFILE = "EMR_EC2_DefaultRole";

  /** The folder is part of a step's arguments and of ADD JAR, where nothing can be quoted. */
  private static final String PLAIN_FOLDER =
      "s3://[a-z0-9][a-z0-9.-]+(/(?!\\.\\.?(/|$))[\\w.=-]+)*/?";

  @Option(
      names = "--emr",
      order = 310,
      description = "Run on Amazon EMR; needs --s3-folder, and --cluster-id or --instance-type.")
  boolean wanted;

  @Option(
      names = "--s3-folder",
      order = 311,
      paramLabel = "URI",
      description = "Where on S3 the job may keep its files while it runs.")
  @Nullable String folder;

  @Option(
      names = "--region",
      order = 312,
      paramLabel = "NAME",
      description = "The AWS region, if not that of AWS_REGION or your profile.")
  @Nullable String region;

  @Option(
      names = "--cluster-id",
      order = 313,
      paramLabel = "ID",
      description = "Add a step to this cluster, and leave it running.")
  @Nullable String clusterId;

  @Option(
      names = "--runtime-role",
      order = 313,
      paramLabel = "ARN",
      description = "Run that step as this IAM role, if the cluster asks for one.")
  @Nullable String runtimeRole;

  @Option(
      names = "--instance-type",
      order = 314,
      paramLabel = "TYPE",
      description = "Start a cluster of these, such as m5.xlarge, that ends with the job.")
  @Nullable String instanceType;

  @Option(
      names = "--instance-count",
      order = 315,
      paramLabel = "N",
      description = "Its nodes, the primary included (" + INSTANCE_COUNT + ").")
  @Nullable Integer instanceCount;

  @Option(
      names = "--release",
      order = 316,
      paramLabel = "LABEL",
      description = "Its EMR release (" + RELEASE + ").")
  @Nullable String release;

  @Option(
      names = "--subnet",
      order = 317,
      paramLabel = "ID",
      description = "Its subnet, if not one of the default VPC.")
  @Nullable String subnet;

  @Option(
      names = "--service-role",
      order = 318,
      paramLabel = "NAME",
      description = "Its service role (" + SERVICE_ROLE + ").")
  @Nullable String serviceRole;

  @Option(
      names = "--instance-profile",
      order = 319,
      paramLabel = "NAME",
      description = "The profile of its nodes (" + INSTANCE_PROFILE + ").")
  @Nullable String instanceProfile;

  @Option(
      names = "--dry-run",
      order = 320,
      description = "Print the aws commands that would do the same, and touch nothing.")
  boolean dryRun;

  /** Otherwise a forgotten --emr would turn a dry run into a real one. */
  void refuseStrays() {
    if (dryRun
        || describesCluster()
        || Stream.of(folder, region, clusterId, runtimeRole).anyMatch(Objects::nonNull)) {
      throw new Failure(
          "--dry-run and the options for S3 and clusters need --emr; add it, or leave them out");
    }
  }

  EmrSettings settings() {
    if (folder == null) {
      throw new Failure("--emr needs a place for its files; give --s3-folder s3://BUCKET/FOLDER");
    }
    if (!folder.matches(PLAIN_FOLDER) || folder.contains("--")) {
      throw new Failure(
          "--s3-folder must be like s3://BUCKET/FOLDER, in letters, digits, _ . = and single dashes, got "
              + folder);
    }
    if (clusterId == null && instanceType == null) {
      throw new Failure(
          "--emr needs a cluster; give --cluster-id ID, or --instance-type TYPE to start one");
    }
    if (clusterId != null && describesCluster()) {
      throw new Failure(
          "--cluster-id names a cluster that exists; leave out the settings for a new one");
    }
    if (runtimeRole != null && clusterId == null) {
      throw new Failure(
          "--runtime-role needs --cluster-id, of a cluster that is set up for runtime roles");
    }
    if (instanceCount != null && instanceCount < 1) {
      throw new Failure("--instance-count must be at least 1, got " + instanceCount);
    }
    return new EmrSettings(
        folder.replaceFirst("/$", ""),
        region,
        clusterId,
        runtimeRole,
        new EmrSettings.NewCluster(
            requireNonNullElse(instanceType, ""),
            requireNonNullElse(instanceCount, INSTANCE_COUNT),
            requireNonNullElse(release, RELEASE),
            subnet,
            requireNonNullElse(serviceRole, SERVICE_ROLE),
            requireNonNullElse(instanceProfile, INSTANCE_PROFILE)));
  }

  private boolean describesCluster() {
    return Stream.<@Nullable Object>of(
            instanceType, instanceCount, release, subnet, serviceRole, instanceProfile)
        .anyMatch(Objects::nonNull);
  }
}
