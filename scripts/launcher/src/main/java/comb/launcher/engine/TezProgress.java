package comb.launcher.engine;

import comb.launcher.Console;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.hive.jdbc.logs.InPlaceUpdateStream;
import org.apache.hive.service.rpc.thrift.TProgressUpdateResp;
import org.jspecify.annotations.Nullable;

/** Shows on one line which of a script's queries is running, and how many of its tasks are done. */
final class TezProgress implements InPlaceUpdateStream {
  private static final Pattern QUERY =
      Pattern.compile("(?i)\\s*(WITH|FROM|INSERT|\\$\\{comb.query|SELECT (?!\\* FROM \\$))");
  private static final int BAR = 20;

  private final Console console;
  private final EventNotifier notifier = new EventNotifier();
  private final long steps;
  private final long startNanos = System.nanoTime();
  private int step;
  private boolean inQuery;

  TezProgress(Console console, List<String> statements) {
    this.console = console;
    steps = statements.stream().filter(statement -> QUERY.matcher(statement).lookingAt()).count();
  }

  void start(String statement) {
    inQuery = QUERY.matcher(statement).lookingAt();
    if (inQuery) {
      step++;
      show(0);
    }
  }

  @Override
  public void update(@Nullable TProgressUpdateResp response) {
    if (inQuery && response != null) {
      show(response.getProgressedPercentage());
    }
  }

  @Override
  public EventNotifier getEventNotifier() {
    return notifier;
  }

  private void show(double share) {
    int filled = share > 0 ? (int) Math.min(BAR, share * BAR) : 0;
    console.progress(
        String.format(
            Locale.ROOT,
            "comb: step %d of %d [%s%s] %d s",
            step,
            steps,
            "#".repeat(filled),
            ".".repeat(BAR - filled),
            Duration.ofNanos(System.nanoTime() - startNanos).toSeconds()));
  }
}
