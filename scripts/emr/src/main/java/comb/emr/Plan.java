package comb.emr;

import comb.launcher.Failure;
import comb.launcher.Home;
import comb.launcher.engine.EmrSettings;
import comb.launcher.engine.EmrSettings.NewCluster;
import comb.launcher.job.LocalInputs;
import comb.launcher.job.Request;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import software.amazon.awssdk.services.emr.model.ActionOnFailure;
import software.amazon.awssdk.services.emr.model.AddJobFlowStepsRequest;
import software.amazon.awssdk.services.emr.model.Application;
import software.amazon.awssdk.services.emr.model.InstanceGroupConfig;
import software.amazon.awssdk.services.emr.model.InstanceRoleType;
import software.amazon.awssdk.services.emr.model.MarketType;
import software.amazon.awssdk.services.emr.model.RunJobFlowRequest;
import software.amazon.awssdk.services.emr.model.StepConfig;
import software.amazon.awssdk.services.emr.model.Tag;

/** What one run puts on S3 and asks of EMR. Making it touches neither. */
final class Plan {
  static final String STEP_JAR = "command-runner.jar";

  /** EMR's managed service policy acts only on clusters that carry this tag. */
  static final String POLICY_TAG = "for-use-with-amazon-emr-managed-policies";

  /** A second guard: the cluster ends with its step, and failing that when it is idle. */
  static final Duration IDLE_LIMIT = Duration.ofMinutes(30);

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

  final EmrSettings settings;

  /** Of the run's folder, step and cluster. It is unique, so whatever bears it is ours. */
  final String name;

  final String folder;
  final String jar;
  final String script;

  /** What the names of the run's working tables start with. */
  final String tables;

  /** Local files by the URIs that they get. */
  final Map<String, Path> files = new TreeMap<>();

  /** Small texts by the URIs that they get. */
  final Map<String, String> texts = new TreeMap<>();

  Plan(EmrSettings settings, Request job) {
    if (job.isUsersOwn()) {
      throw new Failure(
          "comb sql does not run with --emr; use --jdbc with the cluster's HiveServer2");
    }
    this.settings = settings;
    name = "comb-" + TIME.format(Instant.now()) + "-" + UUID.randomUUID().toString().substring(24);
    folder = settings.folder() + "/" + name;
    script = folder + "/job.hql";
    tables = name.replace('-', '_');
    jar = folder + "/comb-udf.jar";
    String copies = folder + "/files";
    files.put(jar, Home.udfJar());
    for (String input : job.inputs()) {
      List<String> paths = new ArrayList<>();
      for (String written : job.values(input)) {
        boolean isLocal = LocalInputs.isLocal(written);
        paths.add(
            isLocal ? send(written, LocalInputs.files(job, input, written), copies) : written);
      }
      job = job.reading(input, paths);
    }
    // How EMR quotes a step's arguments is not documented, so the variables go in the script.
    Request remote =
        job.with("local_files", copies)
            .with("output", folder)
            .with("run_id", "result")
            .with("comb.run", tables);
    StringBuilder text = new StringBuilder("SET hivevar:jar=" + jar + ";\n");
    remote.assignments().forEach(assignment -> text.append(assignment).append(";\n"));
    texts.put(script, text + job.script().code());
  }

  /** Only what the job will read leaves the machine. Gives the path by which the step finds it. */
  private String send(String written, List<Path> found, String copies) {
    for (Path file : found) {
      if (!Files.isReadable(file)) {
        throw new Failure("cannot read " + file + "; check its permissions");
      }
      files.put(copies + file, file);
    }
    if (found.isEmpty()) {
      // S3 has no empty folders, and jobs skip dot files.
      texts.put(folder + "/nothing/.empty", "");
    }
    return found.isEmpty() ? folder + "/nothing" : written;
  }

  boolean ownsCluster() {
    return settings.clusterId() == null;
  }

  String result(String file) {
    return folder + "/result/" + file;
  }

  String logs() {
    return folder + "/logs/";
  }

  StepConfig step() {
    return step(name, script);
  }

  StepConfig step(String title, String hiveScript) {
    return StepConfig.builder()
        .name(title)
        .actionOnFailure(
            ownsCluster() ? ActionOnFailure.TERMINATE_CLUSTER : ActionOnFailure.CONTINUE)
        .hadoopJarStep(
            step ->
                step.jar(STEP_JAR)
                    .args("hive-script", "--run-hive-script", "--args", "-f", hiveScript))
        .build();
  }

  AddJobFlowStepsRequest adding(StepConfig step) {
    return AddJobFlowStepsRequest.builder()
        .jobFlowId(settings.clusterId())
        .executionRoleArn(settings.runtimeRole())
        .steps(step)
        .build();
  }

  /** The step is in the same request, so the cluster ends even if this process dies at once. */
  RunJobFlowRequest cluster() {
    NewCluster cluster = settings.newCluster();
    List<InstanceGroupConfig> groups = new ArrayList<>(List.of(group(InstanceRoleType.MASTER, 1)));
    if (cluster.instanceCount() > 1) {
      groups.add(group(InstanceRoleType.CORE, cluster.instanceCount() - 1));
    }
    return RunJobFlowRequest.builder()
        .name(name)
        .releaseLabel(cluster.release())
        .applications(Application.builder().name("Hive").build())
        .serviceRole(cluster.serviceRole())
        .jobFlowRole(cluster.instanceProfile())
        .logUri(logs())
        .tags(Tag.builder().key(POLICY_TAG).value("true").build())
        .autoTerminationPolicy(policy -> policy.idleTimeout(IDLE_LIMIT.toSeconds()))
        .instances(
            instances ->
                instances
                    .instanceGroups(groups)
                    .ec2SubnetId(cluster.subnet())
                    .keepJobFlowAliveWhenNoSteps(false)
                    .terminationProtected(false))
        .steps(step())
        .build();
  }

  private InstanceGroupConfig group(InstanceRoleType role, int count) {
    return InstanceGroupConfig.builder()
        .name(role.toString())
        .instanceRole(role)
        .instanceType(settings.newCluster().instanceType())
        .instanceCount(count)
        .market(MarketType.ON_DEMAND)
        .build();
  }
}
