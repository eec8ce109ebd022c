package comb.launcher.engine;

import com.google.common.base.Throwables;
import com.google.common.collect.AbstractIterator;
import com.google.common.util.concurrent.Uninterruptibles;
import comb.launcher.Failure;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.SynchronousQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/** Fetches the next batch of rows on another thread while the last is being written. */
final class ReadAhead extends AbstractIterator<@Nullable Object[]> implements AutoCloseable {
  private static final int BATCH = 10_000;

  /** One that is not full is the last. */
  private final BlockingQueue<List<@Nullable Object[]>> batches = new SynchronousQueue<>();

  private final Function<Throwable, String> explain;
  private List<@Nullable Object[]> filling = new ArrayList<>();
  private Iterator<@Nullable Object[]> batch = Collections.emptyIterator();
  private boolean hasEnded;
  private volatile boolean isClosed;
  private volatile @Nullable Throwable failure;

  interface Source {
    void read(Consumer<@Nullable Object[]> rows) throws SQLException, HiveException, IOException;
  }

  ReadAhead(Source source, Function<Throwable, String> explain) {
    this.explain = explain;
    Runnable fetch =
        () -> {
          try {
            source.read(this::add);
          } catch (SQLException | HiveException | IOException | RuntimeException | Error e) {
            failure = e;
          } finally {
            Uninterruptibles.putUninterruptibly(batches, failure == null ? filling : List.of());
          }
        };
    new Thread(fetch, "comb-fetcher").start();
    // At once, so that a failure among the first rows leaves not even a header.
    advance();
  }

  private void add(@Nullable Object[] row) {
    if (isClosed) {
      throw new CancellationException();
    }
    filling.add(row);
    if (filling.size() == BATCH) {
      Uninterruptibles.putUninterruptibly(batches, filling);
      filling = new ArrayList<>();
    }
  }

  @Override
  protected @Nullable Object[] computeNext() {
    if (!batch.hasNext() && !hasEnded) {
      advance();
    }
    return batch.hasNext() ? batch.next() : endOfData();
  }

  private void advance() {
    take();
    if (hasEnded && failure != null) {
      Throwables.throwIfUnchecked(failure);
      throw new Failure(explain.apply(failure));
    }
  }

  private void take() {
    List<@Nullable Object[]> rows = Uninterruptibles.takeUninterruptibly(batches);
    batch = rows.iterator();
    hasEnded = rows.size() < BATCH;
  }

  /** Waits until the fetching has stopped, so that the connection is free again. */
  @Override
  public void close() {
    isClosed = true;
    while (!hasEnded) {
      take();
    }
  }
}
