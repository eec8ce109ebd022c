package comb.launcher.embedded;

import com.google.common.util.concurrent.Uninterruptibles;
import comb.launcher.Cleanup;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.tez.TezSessionPoolManager;
import org.apache.hadoop.hive.ql.exec.tez.TezSessionState;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * Starts Tez while Hive compiles a job's first statements. Hive would start it only for the first
 * DAG, and wait. A user's own HiveQL may yet change Tez's settings, so it gets no such start.
 */
public final class EarlyTez extends EngineHook {
  private static final AtomicBoolean IS_WANTED = new AtomicBoolean();
  private static final AtomicReference<@Nullable Future<TezSessionState>> STARTING =
      new AtomicReference<>();

  /** For the session that compiles a statement next. */
  public static void want() {
    IS_WANTED.set(true);
  }

  @Override
  public void beforeCompile(QueryLifeTimeHookContext query) {
    if (IS_WANTED.getAndSet(false)) {
      SessionState session = SessionState.get();
      HiveConf settings = new HiveConf(session.getConf());
      FutureTask<TezSessionState> starting = new FutureTask<>(() -> open(session, settings));
      STARTING.set(starting);
      // It writes to the workspace, which a job that is refused deletes at once.
      Cleanup.of(starting::get);
      new Thread(starting, "comb-tez-starter").start();
    }
  }

  private static TezSessionState open(SessionState session, HiveConf settings) throws Exception {
    SessionState.setCurrentSessionState(session);
    ReadingContexts.useOwn();
    TezSessionState tez =
        TezSessionPoolManager.getInstance().getSession(null, settings, false, false);
    tez.open();
    return tez;
  }

  @Override
  public void beforeExecution(QueryLifeTimeHookContext query) {
    if (tasks(query).isEmpty()) {
      return;
    }
    Future<TezSessionState> starting = STARTING.getAndSet(null);
    try {
      if (starting != null) {
        SessionState.get().setTezSession(Uninterruptibles.getUninterruptibly(starting));
      }
    } catch (ExecutionException e) {
      // To the log. Hive now tries for itself, and reports what stops it.
      e.printStackTrace(System.err);
    }
  }
}
