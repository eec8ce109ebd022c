package comb.launcher.embedded;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.hadoop.hive.common.log.ProgressMonitor;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** Runs one Tez query at a time, each with fresh {@link ReadingContexts}. */
public final class QueryTurns extends EngineHook {

  private static final ReentrantLock TURN = new ReentrantLock(true);

  /** Of the query whose turn it is. */
  private static @Nullable Thread watcher;

  @Override
  public void beforeExecution(QueryLifeTimeHookContext query) {
    List<TezTask> tasks = tasks(query);
    // Until there is some progress to tell, a client that asks for it waits and cannot cancel.
    SessionState.get().updateProgressMonitor(ProgressMonitor.NULL);
    if (tasks.isEmpty()) {
      return;
    }
    try {
      if (!TURN.tryLock(0, TimeUnit.SECONDS)) {
        SessionState.get().updateProgressMonitor(new Waiting(System.currentTimeMillis()));
        SessionState.getConsole().printInfo("comb: " + Waiting.NOTICE, false);
        TURN.lockInterruptibly();
        SessionState.get().updateProgressMonitor(ProgressMonitor.NULL);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("cancelled while it waited for its turn");
    }
    ReadingContexts.renew();
    watcher = Cancellation.watch(tasks);
  }

  @Override
  public void afterExecution(QueryLifeTimeHookContext query, boolean failed) {
    if (TURN.isHeldByCurrentThread()) {
      Objects.requireNonNull(watcher).interrupt();
      try {
        Leftovers.remove(failed);
      } finally {
        TURN.unlock();
      }
    }
  }
}
