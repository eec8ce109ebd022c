package comb.launcher.output;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Fetches the next batch of rows on another thread while the last is being written. */
public final class ReadAhead implements Rows, AutoCloseable {
  private static final int BATCH = 10_000;

  private final Rows source;
  private final Supplier<String> attachment;

  /** On two cores, the default would start a thread for each batch. */
  private final ExecutorService fetcher = Executors.newSingleThreadExecutor();

  private Iterator<@Nullable Object[]> batch = Collections.emptyIterator();
  private @Nullable CompletableFuture<List<@Nullable Object[]>> coming;
  private boolean begun;

  public ReadAhead(Rows source, Supplier<String> attachment) {
    this.source = source;
    this.attachment = attachment;
  }

  @Override
  public String attachment() {
    return attachment.get();
  }

  @Override
  public List<String> columns() {
    return source.columns();
  }

  @Override
  public boolean next(@Nullable Object[] values) {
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
    if (!batch.hasNext()) {
      return false;
    }
    System.arraycopy(batch.next(), 0, values, 0, values.length);
    return true;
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
    while (rows.size() < BATCH) {
      @Nullable Object[] row = new Object[source.columns().size()];
      if (!source.next(row)) {
        break;
      }
      rows.add(row);
    }
    return rows;
  }
}
