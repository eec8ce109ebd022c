package comb.tests.emr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** EMR's JSON API, with one cluster that belongs to the user and any that are started. */
final class StandInEmr {
  static final String USERS_CLUSTER = "j-EXAMPLE";
  private static final ObjectMapper JSON = new ObjectMapper();

  /** What becomes of a step. */
  enum Fate {
    RUNS,
    HANGS,
    IGNORES_CANCELLING,
    /** Runs until it writes its result, and then ends only by force. */
    STALLS,
    LOSES_ITS_CLUSTER
  }

  /** A cluster and the request that made it. */
  static final class Cluster {
    final JsonNode request;
    final List<StandInStep> steps = new CopyOnWriteArrayList<>();
    volatile String state = "RUNNING";

    Cluster(JsonNode request) {
      this.request = request;
    }
  }

  final Map<String, Cluster> clusters = new ConcurrentHashMap<>();
  volatile Fate fate = Fate.RUNS;
  volatile boolean hasAutoTermination = true;

  /** The manner of each request to cancel. */
  final List<String> cancellations = new CopyOnWriteArrayList<>();

  /** The runtime role of each step that was added. */
  final List<String> roles = new CopyOnWriteArrayList<>();

  /** If set, the user's cluster says that it uses Glue, and steps keep their tables here. */
  volatile String catalog;

  /** Which answer has the setting for Glue. */
  volatile String glueIsToldBy = "DescribeCluster";

  private final StandInS3 s3;
  private final Path folder;

  StandInEmr(StandInS3 s3, Path folder) {
    this.s3 = s3;
    this.folder = folder;
    Cluster users =
        new Cluster(JSON.valueToTree(Map.of("Name", "theirs", "LogUri", "s3n://logs/emr/")));
    users.steps.add(new StandInStep("s-THEIRS", JSON.valueToTree(Map.of("Name", "theirs"))));
    clusters.put(USERS_CLUSTER, users);
  }

  /** All but the one that the user's cluster had to begin with. */
  List<StandInStep> submitted() {
    return clusters.values().stream()
        .flatMap(cluster -> cluster.steps.stream())
        .filter(step -> !step.id.equals("s-THEIRS"))
        .toList();
  }

  /** A {@code patient} client is answered only once its step has ended. */
  synchronized Reply answer(String operation, byte[] body, boolean patient)
      throws IOException, InterruptedException {
    JsonNode request = JSON.readTree(body);
    if (operation.equals("ListClusters")) {
      return reply(
          "Clusters",
          clusters.entrySet().stream()
              .map(each -> Map.of("Id", each.getKey(), "Name", each.getValue().request.get("Name")))
              .toList());
    }
    if (operation.equals("RunJobFlow")) {
      return start(request);
    }
    String id =
        request.path("ClusterId").asText()
            + request.path("JobFlowId").asText()
            + request.at("/JobFlowIds/0").asText();
    Cluster cluster = clusters.get(id);
    if (cluster == null) {
      return Reply.emrError(
          400, "InvalidRequestException", "Cluster id '" + id + "' is not valid.");
    }
    for (StandInStep step : cluster.steps) {
      step.update(s3, logs(id), Duration.ofSeconds(patient ? 50 : 0));
    }
    switch (operation) {
      case "AddJobFlowSteps":
        roles.add(request.path("ExecutionRoleArn").asText());
        return reply("StepIds", List.of(submit(cluster, request)));
      case "ListSteps":
        return reply(
            "Steps",
            cluster.steps.stream()
                .map(
                    step ->
                        Map.of(
                            "Id",
                            step.id,
                            "Name",
                            step.config.get("Name"),
                            "Status",
                            Map.of("State", step.state)))
                .toList());
      case "DescribeStep":
        return reply(
            "Step", Map.of("Status", Map.of("State", step(cluster, request.get("StepId")).state)));
      case "CancelSteps":
        String manner = request.path("StepCancellationOption").asText();
        cancellations.add(manner);
        if (fate == Fate.HANGS || (fate == Fate.STALLS && manner.equals("TERMINATE_PROCESS"))) {
          for (JsonNode each : request.get("StepIds")) {
            step(cluster, each).cancel();
          }
        }
        return reply("CancelStepsInfoList", List.of());
      case "TerminateJobFlows":
        cluster.state = "TERMINATED";
        cluster.steps.forEach(step -> step.state = "CANCELLED");
        return new Reply(200, "");
      case "DescribeCluster":
        return describe(id, cluster, patient);
      case "ListInstanceGroups":
        return reply("InstanceGroups", List.of(Map.of("Configurations", settings(operation))));
      case "ListInstanceFleets":
        List<Object> types = List.of(Map.of("Configurations", settings(operation)));
        return reply("InstanceFleets", List.of(Map.of("InstanceTypeSpecifications", types)));
      default:
        throw new AssertionError("the stand-in does not know " + operation);
    }
  }

  private Reply start(JsonNode request) throws IOException {
    if (request.has("AutoTerminationPolicy") && !hasAutoTermination) {
      return Reply.emrError(
          400,
          "ValidationException",
          "Auto-termination is not available for this account when using this release of EMR.");
    }
    String id = "j-OWN" + clusters.size();
    clusters.put(id, new Cluster(request));
    submit(clusters.get(id), request);
    return reply("JobFlowId", id);
  }

  /** A cluster that is not kept alive shuts down in two stages, and writes a last log. */
  private Reply describe(String id, Cluster cluster, boolean patient) throws IOException {
    boolean ends = !cluster.request.at("/Instances/KeepJobFlowAliveWhenNoSteps").asBoolean(true);
    if (ends
        && cluster.state.equals("RUNNING")
        && !cluster.steps.get(0).state.equals("RUNNING")
        && !patient) {
      cluster.state = "TERMINATING";
    } else if (ends
        && !cluster.state.startsWith("TERMINATED")
        && !cluster.steps.get(0).state.equals("RUNNING")) {
      s3.write(s3.file(logs(id) + "/node/last.log.gz"), new byte[0]);
      cluster.state = "TERMINATED";
    }
    String reason = cluster.state.endsWith("ERRORS") ? "No capacity for that instance type" : "";
    Map<String, Object> status =
        Map.of("State", cluster.state, "StateChangeReason", Map.of("Message", reason));
    return reply(
        "Cluster",
        Map.of(
            "Id",
            id,
            "LogUri",
            cluster.request.get("LogUri"),
            "Status",
            status,
            "InstanceCollectionType",
            glueIsToldBy.endsWith("Fleets") ? "INSTANCE_FLEET" : "INSTANCE_GROUP",
            "Configurations",
            settings("DescribeCluster")));
  }

  private List<Object> settings(String operation) {
    Map<String, String> site =
        catalog == null || !operation.equals(glueIsToldBy)
            ? Map.of()
            : Map.of(
                "hive.metastore.client.factory.class",
                "com.amazonaws.glue.catalog.metastore.AWSGlueDataCatalogHiveClientFactory");
    return List.of(Map.of("Classification", "hive-site", "Properties", site));
  }

  private String submit(Cluster cluster, JsonNode request) throws IOException {
    assertThat(request.get("Steps")).hasSize(1);
    StandInStep step = new StandInStep("s-" + (submitted().size() + 1), request.at("/Steps/0"));
    cluster.steps.add(step);
    if (fate == Fate.RUNS || fate == Fate.STALLS) {
      List<String> options =
          new ArrayList<>(
              List.of("--hiveconf", FolderFileSystem.STALLS + "=" + (fate == Fate.STALLS)));
      if (catalog != null) {
        options.addAll(
            List.of("--hiveconf", "javax.jdo.option.ConnectionURL=" + catalog + ";create=true"));
        options.addAll(List.of("--hivevar", "temporary_tables=false"));
      }
      step.run(s3, folder, options);
    } else if (fate == Fate.LOSES_ITS_CLUSTER) {
      step.state = "CANCELLED";
      cluster.state = "TERMINATED_WITH_ERRORS";
    }
    return step.id;
  }

  private String logs(String id) {
    return clusters.get(id).request.get("LogUri").asText() + id;
  }

  private static StandInStep step(Cluster cluster, JsonNode id) {
    return cluster.steps.stream()
        .filter(step -> step.id.equals(id.asText()))
        .findAny()
        .orElseThrow();
  }

  private static Reply reply(String key, Object value) throws IOException {
    return new Reply(200, JSON.writeValueAsBytes(Map.of(key, value)));
  }
}
