package comb.emr;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Console;
import comb.launcher.engine.EmrSettings;
import comb.launcher.engine.EmrSettings.NewCluster;
import comb.launcher.engine.Engine;
import comb.launcher.job.Request;
import comb.launcher.output.Rows;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import software.amazon.awssdk.services.emr.model.StepConfig;

/** Prints a run as {@code aws} commands for bash. It makes no client, so needs no credentials. */
public record DryRun(Console console, EmrSettings settings) implements Engine {
  @Override
  public List<String> run(Request job, Consumer<Rows> results) {
    Plan plan = new Plan(settings, job);
    List<String> commands = new ArrayList<>();
    plan.files.forEach(
        (uri, file) -> commands.add(aws("s3 cp --only-show-errors", file.toString(), uri)));
    // The run's name is new, so no line of a user's script can end its text early.
    String end = "END-" + plan.name;
    plan.texts.forEach(
        (uri, text) -> commands.add(aws("s3 cp -", uri) + " <<'" + end + "' &&\n" + text + end));
    String clusterId = settings.clusterId();
    if (clusterId == null) {
      commands.add("cluster=$(" + createCluster(plan) + ")");
      commands.add(
          await("emr list-steps --cluster-id \"$cluster\" --query 'Steps[0].Status.State'"));
      commands.add(aws("emr wait cluster-terminated --cluster-id \"$cluster\""));
    } else {
      String cluster = option("cluster-id", clusterId);
      String role = settings.runtimeRole();
      String adding =
          "emr add-steps"
              + cluster
              + (role == null ? "" : option("execution-role-arn", role))
              + option("steps", step(plan));
      commands.add("step=$(" + aws(adding + " --query 'StepIds[0]' --output text") + ")");
      commands.add(
          await("emr describe-step" + cluster + " --step-id \"$step\" --query Step.Status.State"));
    }
    commands.add(aws("s3 cp", plan.result("result.jsonl"), "-"));
    // Each command needs the one before it: above all, nothing is deleted under a running step.
    PrintStream out = new PrintStream(console.out(), false, UTF_8);
    commands.forEach(command -> out.println(command.contains("\n") ? command : command + " &&"));
    out.println(aws("s3 rm --only-show-errors --recursive", plan.folder + "/"));
    out.flush();
    return List.of();
  }

  /** A loop, since aws emr wait gives up after 30 minutes. */
  private String await(String askForState) {
    return "while state=$("
        + aws(askForState + " --output text")
        + ") && [[ $state =~ PENDING|RUNNING ]]; do sleep 30; done && echo \"$state\" >&2 && [[ $state == COMPLETED ]]";
  }

  private String createCluster(Plan plan) {
    NewCluster cluster = settings.newCluster();
    String subnet = cluster.subnet() == null ? "" : ",SubnetId=" + cluster.subnet();
    return aws(
        "emr create-cluster --auto-terminate --no-termination-protected --applications Name=Hive"
            + option("name", plan.name)
            + option("release-label", cluster.release())
            + option("instance-type", cluster.instanceType())
            + option("instance-count", cluster.instanceCount())
            + option("service-role", cluster.serviceRole())
            + option("ec2-attributes", "InstanceProfile=" + cluster.instanceProfile() + subnet)
            + option("log-uri", plan.logs())
            + option("tags", Plan.POLICY_TAG + "=true")
            + option("auto-termination-policy", "IdleTimeout=" + Plan.IDLE_LIMIT.toSeconds())
            + option("steps", step(plan))
            + " --query ClusterId --output text");
  }

  /** No part holds a character that JSON would escape. */
  private static String step(Plan plan) {
    StepConfig step = plan.step();
    return String.format(
        "[{\"Type\":\"CUSTOM_JAR\",\"Name\":\"%s\",\"ActionOnFailure\":\"%s\",\"Jar\":\"%s\",\"Args\":[\"%s\"]}]",
        step.name(),
        step.actionOnFailureAsString(),
        Plan.STEP_JAR,
        String.join("\",\"", step.hadoopJarStep().args()));
  }

  private String aws(String command, String... arguments) {
    StringBuilder line = new StringBuilder("aws ").append(command);
    for (String argument : arguments) {
      line.append(' ').append(quote(argument));
    }
    String region = settings.region();
    return region == null ? line.toString() : line + option("region", region);
  }

  private static String option(String name, Object value) {
    return " --" + name + " " + quote(value.toString());
  }

  /** Control characters are spelled out, so that a file's name cannot act on the terminal. */
  private static String quote(String word) {
    if (word.matches("[\\w./:=,-]+")) {
      return word;
    }
    StringBuilder quoted = new StringBuilder("'");
    for (int index = 0; index < word.length(); index++) {
      char each = word.charAt(index);
      if (Character.isISOControl(each)) {
        quoted.append(String.format("'$'\\u%04x''", (int) each));
      } else {
        quoted.append(each == '\'' ? "'\\''" : String.valueOf(each));
      }
    }
    return quoted + "'";
  }
}
