package comb.launcher.engine;

import comb.launcher.Cleanup;
import comb.launcher.Console;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * Holds back Ctrl-C while a result is being saved. That takes two statements, and stopping between
 * them would leave new rows under the old settings.
 */
final class SaveGuard implements AutoCloseable {
  private final Console console;
  private final boolean saves;
  private final CountDownLatch over = new CountDownLatch(1);
  private @Nullable Cleanup waiting;

  SaveGuard(Console console, boolean saves) {
    this.saves = saves;
    this.console = console;
  }

  void before(String statement) {
    if (saves && statement.equals("${comb.save_rows}")) {
      waiting = Cleanup.of(this::awaitSave);
    }
  }

  void after(String statement) {
    if (saves && statement.equals("${comb.save_settings}")) {
      if (Cleanup.isEnding()) {
        console.say("the result has been saved");
      }
      close();
    }
  }

  @Override
  public void close() {
    over.countDown();
    if (waiting != null) {
      waiting.close();
    }
  }

  private void awaitSave() throws InterruptedException {
    if (over.getCount() > 0) {
      console.say("stopping once the table is whole");
    }
    over.await();
  }
}
