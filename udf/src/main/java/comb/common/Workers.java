package comb.common;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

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

  /** Work that may be under way. */
  public interface Started<T> {
    /** Waits for its result, or does the work if no thread has begun it. Call it once. */
    T await();
  }

  public Workers(int count) {
    this.count = count;
  }

  public int count() {
    return count;
  }

  /** Starts {@code work} on another core, if there is one. */
  public <T> Started<T> start(Supplier<T> work) {
    AtomicBoolean begun = new AtomicBoolean();
    CompletableFuture<T> result =
        count > 1
            ? CompletableFuture.supplyAsync(() -> begun.getAndSet(true) ? null : work.get(), POOL)
            : new CompletableFuture<>();
    return () -> {
      try {
        return begun.getAndSet(true) ? result.join() : work.get();
      } catch (CompletionException e) {
        return ExceptionUtils.rethrow(e.getCause());
      }
    };
  }

  /** Runs steps 0 to {@code steps - 1}. A failure or an interrupt stops the rest and is thrown. */
  public void forEach(int steps, Step step) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    List<Started<Boolean>> helpers = new ArrayList<>();
    for (int worker = 1; worker < Math.min(count, steps); worker++) {
      int helper = worker;
      helpers.add(start(() -> work(helper, steps, step, next, failure)));
    }
    work(0, steps, step, next, failure);
    helpers.forEach(Started::await);
    if (failure.get() != null) {
      ExceptionUtils.rethrow(failure.get());
    }
  }

  private static boolean work(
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
    return true;
  }
}
