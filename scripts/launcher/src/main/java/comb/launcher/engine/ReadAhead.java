package comb.launcher.engine;

import com.google.common.collect.AbstractIterator;
import comb.launcher.Failure;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/** Fetches the next batch of rows on another thread while the last is being written. */
final class ReadAhead extends AbstractIterator<@Nullable Object[]> implements AutoCloseable {
  private static final int BATCH = 10_000;

  private final Source source;
  private final Function<Throwable, String> explain;

  /** On two cores, the default would start a thread for each batch. */
  private final ExecutorService fetcher = Executors.newSingleThreadExecutor();

  private Iterator<@Nullable Object[]> batch = Collections.emptyIterator();
  private @Nullable CompletableFuture<List<@Nullable Object[]>> coming;
  private boolean begun;

  /** Gives the next row, or null after the last. */
  interface Source {
    @Nullable Object @Nullable [] next() throws SQLException, HiveException, IOException;
  }

  ReadAhead(Source source, Function<Throwable, String> explain) {
    this.source = source;
    this.explain = explain;
  }

  @Override
  protected @Nullable Object[] computeNext() {
    if (!begun) {
      begun = true;
      // Most results end within it, and need no thread.
      coming = CompletableFuture.completedFuture(fetch());
    }
    if (!batch.hasNext() && coming != null) {
      try {
        List<@Nullable Object[]> rows = coming.join();
        batch = rows.iterator();
        coming = rows.size() < BATCH ? null : CompletableFuture.supplyAsync(this::fetch, fetcher);
      } catch (CompletionException e) {
        return ExceptionUtils.rethrow(e.getCause());
      }
    }
    return batch.hasNext() ? batch.next() : endOfData();
  }

  /** Waits for a batch that nobody wants any more, so that the connection is free again. */
  @Override
  public void close() {
    fetcher.shutdown();
    if (coming != null) {
      coming.exceptionally(unwanted -> List.of()).join();
    }
  }

  private List<@Nullable Object[]> fetch() {
    List<@Nullable Object[]> rows = new ArrayList<>();
    try {
      for (@Nullable Object[] row; rows.size() < BATCH && (row = source.next()) != null; ) {
        rows.add(row);
      }
    } catch (SQLException | HiveException | IOException e) {
      throw new Failure(explain.apply(e));
    }
    return rows;
  }
}
