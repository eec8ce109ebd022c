package comb.common;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Threads inside one function call. Two Tez tasks in one JVM lose rows, so this is how a local run
 * uses every core.
 */
public final class Workers {
  private static final Executor POOL =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "comb-worker");
            thread.setDaemon(true);
            return thread;
          });

  private final int count;

  /** One step of a loop. No two steps with the same {@code worker} run at once. */
  public interface Step {
    void run(int worker, int index);
  }

  public Workers(int count) {
    this.count = count;
  }

  public int count() {
    return count;
  }

  /** Runs steps 0 to {@code steps - 1}. A failure or an interrupt stops the rest and is thrown. */
  public void forEach(int steps, Step step) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    for (int worker = 1; worker < Math.min(count, steps); worker++) {
      int helper = worker;
      helpers.add(CompletableFuture.runAsync(() -> work(helper, steps, step, next, failure), POOL));
    }
    work(0, steps, step, next, failure);
    helpers.forEach(CompletableFuture::join);
    Throwable thrown = failure.get();
    if (thrown instanceof Error) {
      throw (Error) thrown;
    }
    if (thrown != null) {
      throw (RuntimeException) thrown;
    }
  }

  private static void work(
      int worker, int steps, Step step, AtomicInteger next, AtomicReference<Throwable> failure) {
    try {
      for (int index = next.getAndIncrement();
          index < steps && failure.get() == null;
          index = next.getAndIncrement()) {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException("the task was stopped");
        }
        step.run(worker, index);
      }
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e);
    }
  }
}
