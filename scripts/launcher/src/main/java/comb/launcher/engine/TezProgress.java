package comb.launcher.engine;

import comb.launcher.Console;
import comb.launcher.embedded.Waiting;
import java.time.Duration;
import java.util.Locale;
import org.apache.hive.jdbc.logs.InPlaceUpdateStream;
import org.apache.hive.service.rpc.thrift.TProgressUpdateResp;
import org.jspecify.annotations.Nullable;

/**
 * Shows on one line which of a script's statements is running, and how many of its tasks are done.
 */
final class TezProgress implements InPlaceUpdateStream {
  private static final int BAR = 20;

  private final Console console;
  private final EventNotifier notifier = new EventNotifier();
  private final int steps;
  private final long startNanos = System.nanoTime();
  private int step;
  private boolean hasWaited;

  TezProgress(Console console, int steps) {
    this.console = console;
    this.steps = steps;
  }

  void start(int number) {
    step = number;
    show(0);
  }

  @Override
  public void update(@Nullable TProgressUpdateResp response) {
    if (response != null && Waiting.NOTICE.equals(response.getFooterSummary())) {
      if (!hasWaited) {
        console.say(Waiting.NOTICE);
      }
      hasWaited = true;
    } else if (response != null) {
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
