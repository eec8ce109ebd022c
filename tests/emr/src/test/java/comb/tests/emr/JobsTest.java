package comb.tests.emr;

import static org.assertj.core.api.Assertions.assertThat;

import comb.tests.emr.StandIn.Fault;
import comb.tests.harness.Comb;
import comb.tests.harness.Outcome;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every job gives the embedded run's bytes. A step is slow, so each run meets some trouble too. */
class JobsTest extends OnStandIn {
  @Test
  void grepKeepsAwkwardPatternsAndNamesAndUploadsNoSecrets() throws Exception {
    write("my texts/a b+é%20.txt", "no\nso: " + AWKWARD + "!\n\towl \u0001 \\N 🦉\n");
    write("my texts/.env", "owl");
    write("my texts/.git/config", "owl");
    write("more/.hidden.log", "owl");
    write("more/seen.log", "owl");
    write(".named", "owl");
    write("some patterns", "owl\n");
    Files.createDirectory(comb.work.resolve("empty"));

    Outcome outcome =
        assertAsEmbedded(
            EXISTING,
            "grep",
            "-e",
            AWKWARD,
            "-f",
            "some patterns",
            "my texts",
            "../work/more/*.log",
            comb.work.resolve(".named"),
            "empty");

    assertThat(outcome.rows())
        .hasSize(4)
        .first()
        .isEqualTo(List.of(AWKWARD, "my texts/a b+é%20.txt", "2", "so: " + AWKWARD + "!"));
    assertThat(aws.s3.uploads).noneMatch(name -> name.matches(".*/\\.(env|git|hidden).*"));
    StandInStep step = aws.emr.submitted().get(0);
    assertThat(step.arguments()).hasSize(5).allMatch(argument -> argument.matches("[\\w:/.-]+"));
    assertThat(step.config.get("ActionOnFailure").asText()).isEqualTo("CONTINUE");
  }

  @Test
  void grepWithoutAMatchGivesTheHeaderAndStatusOneThoughThrottled() throws Exception {
    for (String operation : List.of("PUT", "GET", "DELETE", "AddJobFlowSteps", "DescribeStep")) {
      aws.inject(operation, Fault.THROTTLE, Fault.THROTTLE);
    }

    Outcome outcome =
        assertAsEmbedded(EXISTING, "grep", "-e", "no such text", Comb.sample("texts"));

    assertThat(outcome.status()).isOne();
    assertThat(outcome.out()).isEqualTo("pattern\tfile\tline\ttext\n");
  }

  @Test
  void similarKeepsAnAwkwardTitleOnOneClusterThoughTheReplyIsLost() throws Exception {
    aws.inject("RunJobFlow", Fault.THROTTLE, Fault.LOSE_REPLY);
    Path golden = Comb.HOME.resolve("tests/cases/awkward-title");

    Outcome outcome =
        assertAsEmbedded(
            OWN,
            "similar",
            golden.resolve("ratings.tsv"),
            "--items",
            golden.resolve("items.dat"),
            "-m",
            AWKWARD,
            "-p",
            1,
            "-l",
            -1);

    assertThat(outcome.rows()).isNotEmpty().allMatch(row -> row.get(0).equals(AWKWARD));
    assertThat(aws.emr.clusters).containsOnlyKeys(StandInEmr.USERS_CLUSTER, "j-OWN1");
    StandInEmr.Cluster own = aws.emr.clusters.get("j-OWN1");
    assertThat(own.state).isEqualTo("TERMINATED");
    assertThat(own.request.at("/Steps/0/ActionOnFailure").asText()).isEqualTo("TERMINATE_CLUSTER");
    assertThat(own.request.at("/AutoTerminationPolicy/IdleTimeout").asInt()).isEqualTo(1800);
  }

  @Test
  void indexRunsAsOneStepThoughTheReplyIsLost() throws Exception {
    aws.inject("AddJobFlowSteps", Fault.LOSE_REPLY);

    Outcome outcome =
        assertAsEmbedded(EXISTING, "index", Comb.sample("texts"), "--format", "jsonl");

    assertThat(outcome.out()).contains("\"files\":[\"" + Comb.sample("texts"));
  }

  @Test
  void jumbleRunsAsOneStepThoughEmrReportsAnError() throws Exception {
    aws.inject("AddJobFlowSteps", Fault.FAIL_AFTER_ACTING);

    Outcome outcome =
        assertAsEmbedded(EXISTING, "jumble", Comb.sample("words.txt"), "--format", "csv");

    assertThat(outcome.out()).startsWith("letters,count,words");
    assertThat(outcome.rows()).isNotEmpty();
  }

  @Test
  void explainDrawsItsGridFromTheKeptResult() throws Exception {
    Outcome outcome =
        assertAsEmbedded(EXISTING, "explain", Comb.sample("ratings.csv"), "-m", 1, "-m", 2);
    assertThat(outcome.out()).contains("(across)", "2 is in the list of 1");
  }

  @Test
  void aUsersScriptRunsWithItsOwnVariableAndGivesItsPage() throws Exception {
    write(
        "mine.hql",
        Files.readString(Comb.HOME.resolve("hql/movie_similarity.hql"))
            .replace(
                "var('movie', var('item', NULL))",
                "\n  -- it's mine; truly\n  var('movie', var('film', NULL))"));
    write("films", "Alien (1979)\n");
    Outcome outcome =
        assertAsEmbedded(
            EXISTING,
            "run",
            "mine.hql",
            Comb.sample("ratings.csv"),
            "--items",
            Comb.sample("movies.csv"),
            "--film-file",
            "films",
            "--format",
            "html");
    assertThat(outcome.out()).contains("Aliens (1986)", "its list was not asked for");
  }

  @Test
  void popularReadsS3InPlaceAndWritesAFile() throws Exception {
    Path ratings = aws.s3.file("s3://inputs/ratings.csv");
    aws.s3.write(ratings, Files.readAllBytes(Comb.sample("ratings.csv")));
    List<Object> options = List.of("--items", Comb.sample("movies.csv"), "--format", "table");

    Outcome outcome =
        comb.run("popular", "s3://inputs/ratings.csv", options, "-o", "top", EMR, EXISTING);

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out()).isEmpty();
    assertThat(Files.readString(comb.work.resolve("top")))
        .contains("rank")
        .isEqualTo(comb.run("popular", ratings, options).out());
    assertNothingIsLeft();
  }

  @Test
  void parquetGetsItsTypesFromTheKeptResult() throws Exception {
    List<Object> job = List.of("explain", Comb.sample("ratings.csv"), "-m", 1, "-m", 2);
    comb.run(job, "-o", "here.parquet");
    Outcome outcome = comb.run(job, "-o", "there.parquet", EMR, EXISTING);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(settled("there.parquet")).isEqualTo(settled("here.parquet"));
  }

  /** The library lists a column's encodings in no fixed order, so the footer's bytes are sorted. */
  private byte[] settled(String parquet) throws IOException {
    byte[] bytes = Files.readAllBytes(comb.work.resolve(parquet));
    int end = bytes.length - 8;
    Arrays.sort(
        bytes, end - ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(end), end);
    return bytes;
  }

  private Outcome assertAsEmbedded(List<String> cluster, Object... job) throws Exception {
    Outcome outcome = comb.run(List.of(job), EMR, cluster);
    Outcome embedded = comb.run(job);
    assertThat(embedded.status()).as(embedded.err()).isLessThan(2);
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(embedded.status());
    assertThat(outcome.out()).isEqualTo(embedded.out());
    assertThat(outcome.err().replaceFirst("comb: (added step|started cluster) .*\n", ""))
        .isEqualTo(embedded.err());
    assertThat(aws.emr.submitted()).hasSize(1);
    assertThat(comb.temporary).isEmptyDirectory();
    assertNothingIsLeft();
    return outcome;
  }
}
