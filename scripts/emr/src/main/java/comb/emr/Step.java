package comb.emr;

import comb.launcher.Cleanup;
import comb.launcher.Console;
import comb.launcher.Failure;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.emr.model.AutoTerminationPolicy;
import software.amazon.awssdk.services.emr.model.Cluster;
import software.amazon.awssdk.services.emr.model.ClusterState;
import software.amazon.awssdk.services.emr.model.ClusterSummary;
import software.amazon.awssdk.services.emr.model.StepCancellationOption;
import software.amazon.awssdk.services.emr.model.StepState;
import software.amazon.awssdk.services.emr.model.StepStatus;
import software.amazon.awssdk.services.emr.model.StepSummary;

/** The run's one step, on the user's cluster or on one of its own. */
final class Step {
  private static final Set<StepState> ENDS =
      Set.of(StepState.COMPLETED, StepState.CANCELLED, StepState.FAILED, StepState.INTERRUPTED);
  private static final int FAILED_POLLS = 30;
  private static final int PAUSES_FOR_CLUSTER_END = 90;
  private static final int PAUSES_FOR_CANCELLING = 3;

  /** Allows for a clock that differs from Amazon's. */
  private static final Duration RECENT = Duration.ofDays(1);

  private final Aws aws;
  private final Plan plan;
  private final Console console;

  // Each is empty until EMR has told it.
  private volatile String clusterId = "";
  private volatile String id = "";
  private volatile @Nullable StepState end;

  Step(Aws aws, Plan plan, Console console) {
    this.aws = aws;
    this.plan = plan;
    this.console = console;
  }

  /** Synchronized with {@link #stop}, so that Ctrl-C waits to learn what there is to stop. */
  synchronized void start() {
    String given = plan.settings.clusterId();
    if (given == null) {
      clusterId =
          AtMostOnce.make("the cluster " + plan.name, this::startCluster, this::findCluster);
      console.say("started cluster " + clusterId + ", which ends with the job");
    } else {
      id =
          AtMostOnce.make(
              "the step " + plan.name,
              () -> aws.emrOnce.addJobFlowSteps(plan.adding(plan.step())).stepIds().get(0),
              () -> findStep(given));
      clusterId = given;
      console.say("added step " + id + " to cluster " + clusterId);
    }
  }

  private String startCluster() {
    try {
      return aws.emrOnce.runJobFlow(plan.cluster()).jobFlowId();
    } catch (SdkException e) {
      if (!Aws.isRefusal(e) || !Aws.cause(e).matches("(?i).*auto.?termination.*")) {
        throw e;
      }
      console.say("EMR refuses a limit on idle time (" + Aws.cause(e) + "); going on without one");
      return aws.emrOnce
          .runJobFlow(
              plan.cluster().toBuilder()
                  .autoTerminationPolicy((AutoTerminationPolicy) null)
                  .build())
          .jobFlowId();
    }
  }

  /** Waits for as long as the step takes, through short outages; the SDK's waiter would not. */
  StepStatus await() {
    Instant start = Instant.now();
    for (int failures = 0; ; Aws.pause()) {
      try {
        id = id.isEmpty() ? findStep(clusterId).orElse("") : id;
        if (id.isEmpty()) {
          failures++;
          if (failures >= FAILED_POLLS) {
            throw new Failure("cluster " + clusterId + " lists no step; see the EMR console");
          }
          continue;
        }
        StepStatus status = status();
        // After Ctrl-C the end is our own doing, and nothing to explain.
        if (ENDS.contains(status.state()) && !Cleanup.isEnding()) {
          end = status.state();
          return status;
        }
        failures = 0;
        long seconds = Duration.between(start, Instant.now()).toSeconds();
        console.progress(
            String.format(
                Locale.ROOT,
                "comb: step %s is %s (%d:%02d)",
                id,
                status.stateAsString(),
                seconds / 60,
                seconds % 60));
      } catch (SdkException e) {
        failures++;
        if (Aws.isRefusal(e) || failures >= FAILED_POLLS) {
          throw Aws.failure("cannot follow the step on cluster " + clusterId, e);
        }
      }
    }
  }

  /** Whether our own cluster has gone, and so has written its last log. */
  boolean awaitClusterEnd() {
    for (int pauses = 0; pauses < PAUSES_FOR_CLUSTER_END && !Cleanup.isEnding(); pauses++) {
      ClusterState state = cluster().status().state();
      if (state == ClusterState.TERMINATED || state == ClusterState.TERMINATED_WITH_ERRORS) {
        return true;
      }
      console.progress("comb: cluster " + clusterId + " is shutting down");
      Aws.pause();
    }
    return false;
  }

  /** From any thread: ends what this run started, if it still runs. False if that failed. */
  synchronized boolean stop() {
    if (clusterId.isEmpty() || end != null) {
      return true;
    }
    String cause = "step " + id + " has not ended yet";
    try {
      if (plan.ownsCluster()) {
        aws.emr.terminateJobFlows(request -> request.jobFlowIds(clusterId));
        console.say("terminating cluster " + clusterId + "; its logs go to " + plan.logs());
        return true;
      }
      console.say("cancelling step " + id);
      // The first lets Hive tidy up, but reaches only the step's own child, which may ignore it.
      if (cancel(StepCancellationOption.SEND_INTERRUPT)
          || cancel(StepCancellationOption.TERMINATE_PROCESS)) {
        return true;
      }
    } catch (SdkException e) {
      cause = Aws.cause(e);
    }
    console.say(
        "the job may still be running on cluster %s (%s); stop it in the EMR console, then delete %s"
            .formatted(clusterId, cause, plan.folder));
    return false;
  }

  /** Cancelling takes a while, in which the step may still write. */
  private boolean cancel(StepCancellationOption manner) {
    aws.emr.cancelSteps(
        request -> request.clusterId(clusterId).stepIds(id).stepCancellationOption(manner));
    for (int pauses = 0; !ENDS.contains(status().state()); pauses++) {
      if (pauses == PAUSES_FOR_CANCELLING) {
        return false;
      }
      Aws.pause();
    }
    return true;
  }

  /** Whether it went to the user's cluster, and was not seen to complete. */
  boolean isCutShort() {
    return !plan.ownsCluster() && !id.isEmpty() && end != StepState.COMPLETED;
  }

  Cluster cluster() {
    return aws.emr.describeCluster(request -> request.clusterId(clusterId)).cluster();
  }

  String id() {
    return id;
  }

  private StepStatus status() {
    return aws.emr.describeStep(request -> request.clusterId(clusterId).stepId(id)).step().status();
  }

  private Optional<String> findCluster() {
    return aws
        .emr
        .listClustersPaginator(request -> request.createdAfter(Instant.now().minus(RECENT)))
        .clusters()
        .stream()
        .filter(cluster -> plan.name.equals(cluster.name()))
        .map(ClusterSummary::id)
        .findFirst();
  }

  private Optional<String> findStep(String cluster) {
    return aws.emr.listStepsPaginator(request -> request.clusterId(cluster)).steps().stream()
        .filter(step -> plan.name.equals(step.name()))
        .map(StepSummary::id)
        .findFirst();
  }
}
