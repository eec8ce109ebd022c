package comb.tests.emr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that --dry-run prints, and those of docs/emr.md, work as they stand. */
class CommandsTest extends OnStandIn {
  @Test
  void whatIsExcludedFromAFolderIsNotUploaded() throws Exception {
    for (String name : List.of("a.log", "b.txt", "secrets/c.log")) {
      write(name, "owl");
    }

    assertThat(
            comb.run(
                    "grep",
                    "owl",
                    ".",
                    "--include=*.log",
                    "--exclude-dir=secrets",
                    EMR,
                    EXISTING,
                    "--dry-run")
                .out())
        .contains("a.log")
        .doesNotContain("b.txt", "c.log");
  }

  @Test
  void aDryRunTouchesNothing() throws Exception {
    write("a.txt", "owl");

    Outcome outcome =
        comb.run(
            "grep",
            "-e",
            "owl",
            "a.txt",
            "-o",
            "out.tsv",
            EMR,
            EXISTING,
            "--dry-run",
            "--runtime-role",
            "arn:x");

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out())
        .contains(
            "aws s3 cp", "aws emr add-steps --cluster-id j-EXAMPLE --execution-role-arn arn:x");
    assertThat(aws.calls).isEmpty();
    assertThat(comb.work.toFile().list()).containsExactly("a.txt");
  }

  @Test
  void aDryRunsCommandsAskForTheSameClusterAndGiveTheResult() throws Exception {
    assumeAwsCommand();
    write("it's $(a) \"b\"\t.txt", AWKWARD);
    List<Object> job = List.of("grep", "-c", "-e", AWKWARD, ".");
    List<String> more = List.of("--subnet", "subnet-1", "--region", "eu-north-1");

    Outcome outcome = shell(comb.run(job, EMR, OWN, more, "--dry-run").out());

    assertThat(outcome.status()).as(outcome.err()).isZero();
    JsonNode row = new ObjectMapper().readTree(outcome.out());
    assertThat(row.get("pattern").asText()).isEqualTo(AWKWARD);
    assertThat(row.get("count").asInt()).isOne();
    assertNothingIsLeft();

    aws.emr.fate = StandInEmr.Fate.LOSES_ITS_CLUSTER;
    comb.run(job, EMR, OWN, more);
    assertThat(essentials("j-OWN1"))
        .noneMatch(JsonNode::isMissingNode)
        .isEqualTo(essentials("j-OWN2"));
  }

  @Test
  void noLineOfAScriptBecomesACommand() throws Exception {
    String text = "'\nEND_OF_FILE\ntouch ran\n'";
    String job = Files.readString(Comb.HOME.resolve("hql/anagrams.hql"));
    write("mine.hql", job.replace("${result}", "SELECT " + text + ";\n${result}"));
    String commands =
        comb.run("run", "mine.hql", Comb.sample("words.txt"), EMR, EXISTING, "--dry-run").out();

    comb.shell("aws() { if [[ $3 == - ]]; then cat >>sent; fi; }\n" + commands);

    assertThat(comb.work.resolve("sent")).content().contains(text);
    assertThat(comb.work.resolve("ran")).doesNotExist();
  }

  /** The waiters of aws give up after 60 questions. */
  @ParameterizedTest
  @CsvSource({
    "--cluster-id,COMPLETED,true",
    "--cluster-id,FAILED,false",
    "--instance-type,COMPLETED,true"
  })
  void aDryRunsCommandsWaitAsLongAsItTakes(String cluster, String end, boolean fetches)
      throws Exception {
    String commands =
        comb.run("index", Comb.sample("texts"), EMR, cluster, "any", "--dry-run").out();

    Outcome outcome =
        comb.shell(
            """
            sleep() { pauses=$((pauses + 1)); }
            aws() {
              case $2 in
                describe-step | list-steps) if ((pauses < 100)); then echo RUNNING; else echo %s; fi ;;
                rm) echo "removed after $pauses" ;;
              esac
            }
            """
                    .formatted(end)
                + commands);

    assertThat(outcome.err()).isEqualTo(end + "\n");
    assertThat(outcome.out()).isEqualTo(fetches ? "removed after 100\n" : "");
  }

  @ParameterizedTest
  @CsvSource({"0,owl\tdata/texts/", "1,rank\ttitle", "2,aws emr add-steps", "3,\"letters\":"})
  void theManualsCommandsWork(int number, String expected) throws Exception {
    List<String> blocks =
        Pattern.compile("(?s)```sh\n(.*?)```")
            .matcher(Files.readString(Comb.HOME.resolve("docs/emr.md")))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).hasSize(4);
    if (blocks.get(number).startsWith("aws")) {
      assumeAwsCommand();
    }
    for (String folder : List.of("data", "hql", "udf")) {
      Files.createSymbolicLink(comb.work.resolve(folder), Comb.HOME.resolve(folder));
    }

    Outcome outcome = shell(blocks.get(number));

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out()).contains(expected);
  }

  /** Version 1 of aws ignores AWS_ENDPOINT_URL for EMR, so it gets the endpoint as an option. */
  private Outcome shell(String commands) throws Exception {
    return comb.shell(
        """
        set -e
        aws() { command aws --endpoint-url "${AWS_ENDPOINT_URL:?}" "$@"; }
        comb() { "$COMB" "$@"; }
        """
            + commands);
  }

  /** The parts of a RunJobFlow request that matter, without the run's own name. */
  private List<JsonNode> essentials(String cluster) throws Exception {
    JsonNode sent = aws.emr.clusters.get(cluster).request;
    JsonNode request =
        new ObjectMapper().readTree(sent.toString().replace(sent.get("Name").asText(), "NAME"));
    return Stream.of(
            "/ReleaseLabel",
            "/Applications",
            "/ServiceRole",
            "/JobFlowRole",
            "/LogUri",
            "/Tags",
            "/AutoTerminationPolicy",
            "/Instances/InstanceGroups",
            "/Instances/Ec2SubnetId",
            "/Instances/KeepJobFlowAliveWhenNoSteps",
            "/Instances/TerminationProtected",
            "/Steps/0/ActionOnFailure",
            "/Steps/0/HadoopJarStep")
        .map(request::at)
        .toList();
  }
}
