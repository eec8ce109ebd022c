package comb.emr;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.engine.FailureLog;
import comb.launcher.engine.HiveErrors;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.emr.model.Cluster;
import software.amazon.awssdk.services.emr.model.FailureDetails;
import software.amazon.awssdk.services.emr.model.StepState;
import software.amazon.awssdk.services.emr.model.StepStatus;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Finds out why a step did not complete. */
record StepFailure(Console console, Storage storage, Step step) {
  /** EMR copies logs to S3 every five minutes. */
  private static final int PAUSES_FOR_LOG = 40;

  /** Hive's last word. A copy of the log without it was made while the step still ran. */
  private static final Pattern VERDICT =
      Pattern.compile(
          "(?m)^(FAILED: |Query returned non-zero code|Exception in thread \"main\"|Command exiting with ret)");

  Failure explain(StepStatus status) {
    String what = "step " + step.id() + " ended as " + status.stateAsString() + details(status);
    try {
      Cluster cluster = step.cluster();
      if (status.state() != StepState.FAILED) {
        var reason = cluster.status().stateChangeReason();
        String why =
            reason == null || reason.message() == null
                ? ""
                : " (" + Aws.oneLine(reason.message()) + ")";
        return new Failure(
            "%s, and cluster %s is %s%s; see the EMR console",
            what, cluster.id(), cluster.status().stateAsString(), why);
      }
      if (cluster.logUri() == null) {
        return new Failure(
            what
                + "; the cluster keeps no logs on S3, so see /mnt/var/log/hadoop/steps on its primary node");
      }
      String logs = cluster.logUri().replaceFirst("^s3[an]:", "s3:").replaceFirst("/*$", "/");
      return fromLog(what, logs + cluster.id() + "/steps/" + step.id() + "/stderr.gz");
    } catch (SdkException e) {
      return Aws.failure(what + ", and its log cannot be read", e);
    } catch (IOException e) {
      return new Failure(what + ", and its log is damaged; see the EMR console");
    }
  }

  private Failure fromLog(String what, String uri) throws IOException {
    console.say("step " + step.id() + " failed; waiting up to 7 minutes for " + uri);
    String lack = "its whole log has not arrived";
    for (int pauses = 0; pauses < PAUSES_FOR_LOG; pauses++) {
      Optional<byte[]> packed = Optional.empty();
      try {
        packed = storage.read(uri);
      } catch (S3Exception e) {
        // To those who may not list the bucket, S3 answers 403 for a file that is not there yet.
        if (e.statusCode() != 403) {
          throw e;
        }
        lack = "its log has not arrived, or you lack s3:GetObject for it";
      }
      if (packed.isPresent()) {
        byte[] log = new GZIPInputStream(new ByteArrayInputStream(packed.get())).readAllBytes();
        String text = new String(log, UTF_8);
        Matcher verdict = VERDICT.matcher(text);
        if (verdict.find()) {
          // Warnings above the verdict have causes too, which are not the job's.
          int start = text.contains("[comb] ") ? 0 : verdict.start();
          return FailureLog.keep(HiveErrors.explain(text.substring(start)), log);
        }
      }
      Aws.pause();
    }
    return new Failure("%s; %s, so look later at %s", what, lack, uri);
  }

  private static String details(StepStatus status) {
    FailureDetails details = status.failureDetails();
    String text =
        details == null
            ? ""
            : Stream.of(details.reason(), details.message())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
    return text.isBlank() ? "" : " (" + Aws.oneLine(text) + ")";
  }
}
