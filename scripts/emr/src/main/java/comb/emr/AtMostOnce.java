package comb.emr;

import comb.launcher.Cleanup;
import comb.launcher.Failure;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.function.Supplier;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkException;

/**
 * Makes a cluster or a step at most once. EMR takes no idempotency token, so a request is repeated
 * only if it surely had no effect.
 */
final class AtMostOnce {
  private static final int ATTEMPTS = 12;
  private static final int SEARCHES = 6;

  private AtMostOnce() {}

  /** Gives the id from {@code request}, or if its reply is lost, from {@code search}. */
  static String make(String what, Supplier<String> request, Supplier<Optional<String>> search) {
    for (int attempt = 1; !Cleanup.isEnding(); attempt++) {
      try {
        return request.get();
      } catch (SdkException e) {
        if (!Aws.isRefusal(e) && !isWorthRepeating(e)) {
          return find(what, search, e);
        }
        if (Aws.isRefusal(e) || attempt == ATTEMPTS) {
          throw Aws.failure("EMR did not start " + what, e);
        }
      }
      Aws.pause();
    }
    throw new Failure("the job was stopped");
  }

  private static boolean isWorthRepeating(SdkException error) {
    return (error instanceof AwsServiceException reply && reply.isThrottlingException())
        || error.getCause() instanceof ConnectException
        || error.getCause() instanceof UnknownHostException;
  }

  /** A listing may lag, so finding nothing does not prove that nothing was made. */
  private static String find(String what, Supplier<Optional<String>> search, SdkException lost) {
    String cause = Aws.cause(lost);
    for (int searches = 0; searches < SEARCHES; searches++) {
      try {
        Optional<String> id = search.get();
        if (id.isPresent()) {
          return id.get();
        }
      } catch (SdkException e) {
        cause = Aws.cause(e);
      }
      Aws.pause();
    }
    throw new Failure(
        "cannot tell whether EMR started %s (%s); look for that name in the EMR console before you run the job again",
        what, cause);
  }
}
