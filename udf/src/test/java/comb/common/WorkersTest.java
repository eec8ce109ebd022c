package comb.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class WorkersTest {
  @Test
  void aHelpersFailureReachesTheCaller() {
    CountDownLatch failed = new CountDownLatch(1);
    Workers.Step step =
        (worker, index) -> {
          if (worker == 1) {
            failed.countDown();
            throw new OutOfMemoryError("in a helper");
          }
          while (failed.getCount() > 0) {
            Thread.onSpinWait();
          }
        };
    assertThatThrownBy(() -> new Workers(2).forEach(10, step)).hasMessage("in a helper");
  }

  @Test
  void anInterruptStopsTheRemainingSteps() {
    List<Integer> done = new ArrayList<>();
    Workers.Step step =
        (worker, index) -> {
          done.add(index);
          Thread.currentThread().interrupt();
        };
    assertThatThrownBy(() -> new Workers(1).forEach(10, step))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(done).containsExactly(0);
  }
}
