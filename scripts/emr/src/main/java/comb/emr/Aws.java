package comb.emr;

import comb.launcher.Failure;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.client.builder.SdkSyncClientBuilder;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.api.RetryStrategy;
import software.amazon.awssdk.services.emr.EmrClient;
import software.amazon.awssdk.services.s3.S3Client;

/** The SDK's clients, with its usual credentials, and the pace at which they are asked. */
final class Aws {
  /** Every wait is a number of these pauses. EMR throttles those who ask more often. */
  private static final long PAUSE_MILLISECONDS = Long.getLong("comb.emr.pause", 10_000);

  private static final int ATTEMPTS = 8;

  /** The SDK gives each source's reason for having no credentials only as part of one text. */
  private static final Pattern PROFILE_FAULT =
      Pattern.compile(
          ".*ProfileCredentialsProvider\\(.*?\\): (.*?)(\\. To refresh .*|\\.)?, ContainerCredentialsProvider");

  final S3Client s3;
  final EmrClient emr;

  /**
   * Sends each request once, for the calls that EMR would carry out again if they were repeated.
   */
  final EmrClient emrOnce;

  Aws(@Nullable String region) {
    RetryStrategy patient =
        AwsRetryStrategy.standardRetryStrategy().toBuilder().maxAttempts(ATTEMPTS).build();
    s3 = build(S3Client.builder(), region, patient);
    emr = build(EmrClient.builder(), region, patient);
    emrOnce = build(EmrClient.builder(), region, AwsRetryStrategy.doNotRetry());
  }

  private static <B extends AwsClientBuilder<B, C> & SdkSyncClientBuilder<B, C>, C> C build(
      B builder, @Nullable String region, RetryStrategy retries) {
    try {
      builder.httpClient(UrlConnectionHttpClient.create());
      if (region != null) {
        builder.region(Region.of(region));
      }
      return builder.overrideConfiguration(settings -> settings.retryStrategy(retries)).build();
    } catch (SdkException e) {
      throw failure("cannot set up the AWS clients", e);
    }
  }

  static void pause() {
    try {
      Thread.sleep(PAUSE_MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Failure("the job was stopped");
    }
  }

  /** Whether AWS understood the request and turned it down for good. */
  static boolean isRefusal(SdkException error) {
    return error instanceof AwsServiceException reply
        && reply.statusCode() < 500
        && !reply.isThrottlingException();
  }

  static Failure failure(String what, SdkException error) {
    String cause = cause(error);
    if (cause.contains("Unable to load region")) {
      return new Failure("no AWS region is set; give --region, or set AWS_REGION");
    }
    if (cause.contains("Unable to load credentials")) {
      Matcher profile = PROFILE_FAULT.matcher(cause);
      if (profile.find() && !profile.group(1).startsWith("Profile file contained no credentials")) {
        return new Failure(
            "your AWS profile gives no credentials (%s); check it, and if it uses SSO run aws sso login",
            profile.group(1));
      }
      return new Failure(
          "no AWS credentials were found; run aws configure, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
    }
    String remedy =
        isRefusal(error)
            ? "check the options, the region and your permissions"
            : "check the network, and try again";
    return new Failure(what + " (" + cause + "); " + remedy);
  }

  static String cause(SdkException error) {
    return oneLine(
        error instanceof AwsServiceException reply && reply.awsErrorDetails() != null
            ? reply.awsErrorDetails().errorCode() + ": " + reply.awsErrorDetails().errorMessage()
            : String.valueOf(error.getMessage()));
  }

  static String oneLine(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }
}
