package comb.emr;

import comb.launcher.Console;
import comb.launcher.job.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.emr.model.Cluster;
import software.amazon.awssdk.services.emr.model.Configuration;
import software.amazon.awssdk.services.emr.model.InstanceCollectionType;

/**
 * The Glue catalog has no temporary tables, so a step that is killed leaves its working tables.
 * Hive needs the jar to drop them, so a second step does that and only then removes the run's
 * folder.
 */
record GlueSweep(Aws aws, Plan plan, Request job, Console console) {
  private static final Pattern WORKING_TABLE = Pattern.compile("\\$\\{run}(_\\w+)");

  /** Adds that step if there is need, without waiting for it. Gives the URIs that it reads. */
  List<String> start(Step step, Storage storage) {
    try {
      if (!step.isCutShort() || !usesGlue(step.cluster())) {
        return List.of();
      }
      String script = plan.folder + "/sweep.hql";
      storage.write(script, script());
      // A repeat of this step does no harm.
      String id =
          aws.emr
              .addJobFlowSteps(plan.adding(plan.step(plan.name + "-sweep", script)))
              .stepIds()
              .get(0);
      console.say(
          "added step " + id + ", which drops the working tables and removes " + plan.folder);
      return List.of(plan.jar, script);
    } catch (SdkException e) {
      console.say(
          "cannot tidy the cluster's catalog (%s); if it is Glue, delete any tables %s_* in the Glue console"
              .formatted(Aws.cause(e), plan.tables));
      return List.of();
    }
  }

  /** The setting may be the whole cluster's, or only that of some of its nodes. */
  private boolean usesGlue(Cluster cluster) {
    List<Configuration> settings = new ArrayList<>(cluster.configurations());
    if (cluster.instanceCollectionType() == InstanceCollectionType.INSTANCE_FLEET) {
      aws
          .emr
          .listInstanceFleetsPaginator(request -> request.clusterId(cluster.id()))
          .instanceFleets()
          .stream()
          .flatMap(fleet -> fleet.instanceTypeSpecifications().stream())
          .forEach(nodes -> settings.addAll(nodes.configurations()));
    } else {
      aws.emr
          .listInstanceGroupsPaginator(request -> request.clusterId(cluster.id()))
          .instanceGroups()
          .forEach(nodes -> settings.addAll(nodes.configurations()));
    }
    return settings.stream()
        .map(each -> each.properties().getOrDefault("hive.metastore.client.factory.class", ""))
        .anyMatch(factory -> factory.contains("Glue"));
  }

  private String script() {
    return WORKING_TABLE
        .matcher(job.script().text())
        .results()
        .map(table -> "DROP TABLE IF EXISTS " + plan.tables + table.group(1) + " PURGE;\n")
        .distinct()
        .collect(
            Collectors.joining(
                "",
                "ADD JAR " + plan.jar + ";\n",
                "dfs -rm -r -f -skipTrash " + plan.folder + ";\n"));
  }
}
