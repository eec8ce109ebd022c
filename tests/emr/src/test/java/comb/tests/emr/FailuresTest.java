package comb.tests.emr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import comb.tests.emr.StandIn.Fault;
import comb.tests.emr.StandInEmr.Fate;
import comb.tests.harness.Comb;
import comb.tests.harness.CombProcess;
import comb.tests.harness.Outcome;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that do not succeed say why, and leave nothing running. */
class FailuresTest extends OnStandIn {
  private static final List<Object> JOB = List.of("index", Comb.sample("texts"));

  @Test
  void aFailedStepShowsTheCauseFromItsLateLog() throws Exception {
    write("bad.csv", "1,10,5\n2,10,five\n");

    Outcome outcome = comb.run("popular", "bad.csv", "-o", "top.tsv", EMR, EXISTING);

    assertThat(lastLine(outcome)).startsWith("comb: bad.csv").contains("five", "(log: ");
    assertThat(comb.work.resolve("top.tsv")).doesNotExist();
    assertNothingIsLeft();
  }

  @Test
  void aResultThatCannotBeFetchedStaysOnS3() throws Exception {
    aws.inject("GET", Fault.DENY);

    String message = lastLine(comb.run(JOB, EMR, EXISTING));

    assertThat(message).contains("AccessDenied", "the result stays in s3://");
    String folder = message.substring(message.lastIndexOf("s3://"), message.length() - 1);
    assertThat(aws.s3.file(folder + "result.jsonl")).isNotEmptyFile();
    assertThat(aws.s3.objects()).doesNotContainAnyElementsOf(aws.s3.uploads);
  }

  @Test
  void aClusterThatDiesGivesItsReason() throws Exception {
    aws.emr.fate = Fate.LOSES_ITS_CLUSTER;

    assertThat(lastLine(comb.run(JOB, EMR, OWN)))
        .contains("CANCELLED", "No capacity for that instance type");
    assertNothingIsLeft();
  }

  @Test
  void aRequestOfUnknownFateIsNotRepeated() throws Exception {
    aws.inject("RunJobFlow", Fault.LOSE_REQUEST);

    comb.run(JOB, EMR, OWN).assertFails("cannot tell whether EMR started the cluster comb-");

    assertThat(aws.calls).containsOnlyOnce("RunJobFlow").doesNotContain("TerminateJobFlows");
    assertNothingIsLeft();
  }

  @Test
  void anUnknownClusterOrBucketIsNamed() throws Exception {
    comb.run(JOB, EMR, "--cluster-id", "j-TYPO").assertFails("'j-TYPO' is not valid");
    comb.run(JOB, "--emr", "--s3-folder", "s3://typo", OWN)
        .assertFails("cannot write to s3://typo", "NoSuchBucket");

    assertThat(aws.calls).containsOnlyOnce("AddJobFlowSteps").doesNotContain("RunJobFlow");
    assertNothingIsLeft();
  }

  @Test
  void controlCCancelsOnlyOurStep() throws Exception {
    assertThat(interrupt(EXISTING).err()).contains("cancelling step s-1");

    assertThat(aws.emr.submitted().get(0).state).isEqualTo("CANCELLED");
    assertThat(aws.emr.cancellations).containsExactly("SEND_INTERRUPT");
    assertThat(aws.calls).doesNotContain("TerminateJobFlows").containsOnlyOnce("AddJobFlowSteps");
    assertNothingIsLeft();
  }

  @Test
  void aStepThatMustBeKilledLeavesNoTablesOnGlue() throws Exception {
    String role = "arn:aws:iam::111122223333:role/analyst";
    aws.emr.catalog = "jdbc:derby:" + comb.home.resolve("catalog");
    aws.emr.fate = Fate.STALLS;
    CombProcess.Running running =
        comb.start("popular", Comb.sample("ratings.csv"), EMR, EXISTING, "--runtime-role", role);
    running.await(
        () ->
            aws.calls.contains("DescribeStep")
                && aws.s3.objects().stream().anyMatch(name -> name.contains("result")));
    running.signal("INT");

    assertThat(running.finish().err()).contains("added step s-2, which drops the working tables");
    assertThat(aws.emr.cancellations).containsExactly("SEND_INTERRUPT", "TERMINATE_PROCESS");
    assertThat(aws.emr.roles).containsExactly(role, role);
    assertThat(aws.emr.submitted().get(1).succeeds()).isTrue();
    assertNothingIsLeft();
    System.setProperty("derby.stream.error.file", comb.home.resolve("derby.log").toString());
    try (Connection catalog = DriverManager.getConnection(aws.emr.catalog);
        Statement query = catalog.createStatement()) {
      assertThat(
              query
                  .executeQuery("SELECT * FROM SEQUENCE_TABLE WHERE SEQUENCE_NAME LIKE '%.MTable'")
                  .next())
          .as("there were tables")
          .isTrue();
      assertThat(query.executeQuery("SELECT * FROM TBLS").next()).as("a table is left").isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"DescribeCluster", "ListInstanceGroups", "ListInstanceFleets"})
  void tablesThatCannotBeDroppedAreNamed(String toldBy) throws Exception {
    aws.emr.catalog = "unused";
    aws.emr.glueIsToldBy = toldBy;
    aws.inject("AddJobFlowSteps", null, Fault.DENY);

    assertThat(interrupt(EXISTING).err())
        .containsPattern("delete any tables comb_\\w+_\\* in the Glue console");
    assertNothingIsLeft();
  }

  @Test
  void aStepThatOutlivesBothSignalsKeepsItsFiles() throws Exception {
    aws.emr.fate = Fate.IGNORES_CANCELLING;

    assertThat(interrupt(EXISTING).err()).contains("may still be running", "s-1 has not ended yet");
    assertThat(aws.s3.objects()).containsAll(aws.s3.uploads);
  }

  @Test
  void anUploadThatFailsHalfWayLeavesNoParts() throws Exception {
    aws.inject("UploadPart", null, Fault.DENY);

    comb.run(JOB, EMR, EXISTING).assertFails("cannot write to s3://my-bucket/comb", "AccessDenied");
    assertNothingIsLeft();
  }

  @Test
  void aClusterStartsWithoutTheIdleLimitWhereThatIsRefused() throws Exception {
    aws.emr.hasAutoTermination = false;

    assertThat(interrupt(OWN).err()).contains("going on without one", "started cluster j-OWN1");
    JsonNode request = aws.emr.clusters.get("j-OWN1").request;
    assertThat(request.at("/Instances/KeepJobFlowAliveWhenNoSteps").asBoolean(true)).isFalse();
  }

  @Test
  void controlCTerminatesOurOwnCluster() throws Exception {
    assertThat(interrupt(OWN).err()).contains("terminating cluster j-OWN1");

    assertThat(aws.emr.clusters.get("j-OWN1").state).isEqualTo("TERMINATED");
    assertNothingIsLeft();
  }

  @Test
  void aStepThatCannotBeCancelledKeepsItsFiles() throws Exception {
    aws.inject("CancelSteps", Fault.DENY);

    assertThat(interrupt(EXISTING).err()).contains("may still be running on cluster j-EXAMPLE");
    assertThat(aws.s3.objects()).containsAll(aws.s3.uploads);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          index typo --emr --s3-folder s3://my-bucket --instance-type m | typo: no such file
          index *.typo --emr --s3-folder s3://my-bucket --cluster-id j  | *.typo: no such file
          sql -e SELECT --emr --s3-folder s3://my-bucket --cluster-id j | sql does not run with --emr
          index . --emr --s3-folder s3://my-bucket --instance-type m --runtime-role r | needs --cluster-id
          index . --dry-run                                             | need --emr
          index . --emr --cluster-id j                                  | give --s3-folder
          index . --emr --s3-folder s3://my-bucket                      | needs a cluster
          index . --emr --s3-folder s3://my-bucket/a;b --cluster-id j   | --s3-folder must be like
          index . --emr --s3-folder s3://my-bucket --cluster-id j --release r | leave out the settings
          """)
  void mistakesAreRefusedBeforeAnyRequest(String arguments, String message) throws Exception {
    comb.run(List.of(arguments.split(" "))).assertFails(message);
    assertThat(aws.calls).isEmpty();
  }

  private Outcome interrupt(List<String> cluster) throws Exception {
    if (aws.emr.fate == Fate.RUNS) {
      aws.emr.fate = Fate.HANGS;
    }
    CombProcess.Running running = comb.start(JOB, EMR, cluster);
    running.await(() -> aws.calls.contains("DescribeStep"));
    running.signal("INT");
    Outcome outcome = running.finish();
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(130);
    return outcome;
  }

  private static String lastLine(Outcome failed) {
    assertThat(failed.status()).as(failed.err()).isEqualTo(2);
    assertThat(failed.out()).isEmpty();
    return failed.err().lines().reduce("", (first, last) -> last);
  }
}
