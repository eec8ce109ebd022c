package comb.launcher.embedded;

import static org.apache.commons.lang3.reflect.FieldUtils.readField;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.tez.dag.api.TezException;
import org.apache.tez.dag.api.client.DAGClientHandler;

/**
 * Kills the DAG of a query that its client has cancelled. Without a network, Tez ignores Hive's
 * request to, and Hive then waits for the DAG to end. Neither has a public way in.
 */
record Cancellation(List<TezTask> tasks, SessionState session) implements Runnable {
  private static final int PAUSE_MILLISECONDS = 100;

  /** Watches this thread's query until the watcher is interrupted. */
  static Thread watch(List<TezTask> tasks) {
    Thread watcher = new Thread(new Cancellation(tasks, SessionState.get()), "comb-cancellation");
    watcher.setDaemon(true);
    watcher.start();
    return watcher;
  }

  @Override
  public void run() {
    try {
      while (true) {
        Thread.sleep(PAUSE_MILLISECONDS);
        for (TezTask task : tasks) {
          if ((Boolean) readField(task, "isShutdown", true)) {
            killCurrentDag();
          }
        }
      }
    } catch (InterruptedException queryEnded) {
      Thread.currentThread().interrupt();
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("cannot cancel the DAG", e);
    }
  }

  private void killCurrentDag() throws IllegalAccessException {
    try {
      Object local = readField(session.getTezSession().getSession(), "frameworkClient", true);
      DAGClientHandler master = (DAGClientHandler) readField(local, "clientHandler", true);
      master.tryKillDAG(master.getAllDAGs().get(0));
    } catch (TezException | RuntimeException notSubmittedYet) {
      // To the log. The next round tries again.
      notSubmittedYet.printStackTrace(System.err);
    }
  }
}
