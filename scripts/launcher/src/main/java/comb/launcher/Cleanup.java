package comb.launcher;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Something to undo exactly once: when its owner closes it, or else when the process ends. */
public final class Cleanup implements AutoCloseable {
  private static final Deque<Cleanup> PENDING = new ConcurrentLinkedDeque<>();
  private static volatile boolean ending;
  private static volatile boolean signalExpected;

  private final AutoCloseable action;
  private boolean done;

  private Cleanup(AutoCloseable action) {
    this.action = action;
  }

  public static Cleanup of(AutoCloseable action) {
    Cleanup cleanup = new Cleanup(action);
    PENDING.push(cleanup);
    return cleanup;
  }

  /**
   * Whether the process is ending, so that errors are the cleaning's doing and not worth showing.
   */
  public static boolean isEnding() {
    return ending;
  }

  /** Says that Ctrl-C is how this command ends, as with a server, and no failure. */
  public static void expectSignal() {
    signalExpected = true;
  }

  public static boolean isSignalExpected() {
    return signalExpected;
  }

  /** Newest first. */
  public static synchronized void runAll() {
    ending = true;
    PENDING.forEach(Cleanup::close);
  }

  @Override
  public synchronized void close() {
    try {
      if (!done) {
        done = true;
        action.close();
      }
    } catch (Exception e) {
      // To the log. The error that led here matters more, and the other cleanups must still run.
      e.printStackTrace(System.err);
    } finally {
      PENDING.remove(this);
    }
  }
}
