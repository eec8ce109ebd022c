package comb.hive.input;

import comb.common.Bytes;
import comb.common.Workers;
import comb.delimited.Columns;
import comb.files.Chunker;
import comb.files.Contents;
import comb.files.Peeked;
import comb.hive.input.ChunkSplit.Stretch;
import comb.hive.support.Reports;
import comb.hive.support.Task;
import comb.script.Figure;
import comb.typed.Batch;
import comb.typed.Records;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads a split's stretches as chunks. Hive spends longer on a row than we do on many lines. */
final class ChunkReader implements Closeable {
  static final int HEAD_BYTES = 64 << 10;
  private static final String CHUNK_BYTES = "comb.chunk.bytes";
  private static final int MOST_SKIPPED_NAMED = 10;

  private final ChunkSplit split;
  private final boolean whole;
  private final @Nullable Columns columns;
  private final Configuration conf;
  private final Chunker chunker;
  private final Workers workers;
  private final byte[] headBuffer = new byte[HEAD_BYTES];
  private @Nullable OpenFile file;

  /** The same file, opened in its middle. */
  private @Nullable InputStream middle;

  /** Gives the chunks of the text that is being read, and then null. */
  private IOSupplier<@Nullable Chunk> source = () -> null;

  /** Reads the text's next chunk while Hive works on the last. */
  private Workers.@Nullable Started<@Nullable Chunk> ahead;

  private int index;
  private int skipped;
  long bytesRead;

  ChunkReader(ChunkSplit split, FileTable table, Configuration conf) {
    whole = table.reading == FileTable.Reading.WHOLE;
    columns = table.fileColumns(split.settings);
    this.split = split;
    this.conf = conf;
    workers = Task.workers(conf);
    chunker =
        new Chunker(whole ? 1 : Math.max(1, conf.getInt(CHUNK_BYTES, 4 << 20)), columns != null);
  }

  /** Null after the last. */
  @Nullable Chunk next() {
    for (; index < split.stretches.size(); index++) {
      Stretch stretch = split.stretches.get(index);
      try {
        if (file == null) {
          file = new OpenFile(stretch.file, columns, conf);
          file.skipped = this::noteSkipped;
          file.decodesMail = split.settings.flag(TableSettings.MAIL);
        }
        Chunk chunk = nextChunk(file, stretch);
        if (chunk != null) {
          // While the position is 0, Hive looks for a header in every row.
          bytesRead += chunk.rows == null ? chunk.text.length() : chunk.rows.size();
          return chunk;
        }
        close();
      } catch (IOException | UncheckedIOException e) {
        throw InputFile.unreadable(stretch.file.name, e);
      }
    }
    return null;
  }

  private @Nullable Chunk nextChunk(OpenFile open, Stretch stretch) throws IOException {
    Workers.Started<@Nullable Chunk> started = ahead;
    ahead = null;
    Chunk chunk = started == null ? null : started.await();
    for (; chunk == null; chunk = source.get()) {
      if (!open.next()) {
        return null;
      } else if (whole && open.records == null) {
        byte[] bytes = Contents.readSmall(open.name, open.text);
        Bytes text = new Bytes(open.isUndeclared ? Contents.recognised(bytes) : bytes);
        return new Chunk(open.name, 0, Bytes.NONE, text, null);
      }
      source = open.records == null ? lines(open, stretch) : batches(open.name, open.records);
    }
    ahead = workers.start(source.asSupplier());
    return chunk;
  }

  private IOSupplier<@Nullable Chunk> batches(String name, Records records) {
    AtomicLong held = new AtomicLong();
    return () -> {
      Batch rows = records.next();
      Contents.checkSmall(name, rows != null && whole ? held.addAndGet(rows.bytes()) : 0);
      return rows == null ? null : new Chunk(name, 0, Bytes.NONE, Bytes.NONE, rows);
    };
  }

  private IOSupplier<@Nullable Chunk> lines(OpenFile open, Stretch stretch) throws IOException {
    Bytes head = new Bytes(headBuffer, 0, IOUtils.read(open.text, headBuffer));
    // A stretch counts the file's bytes, but the chunker the text's, which lacks the mark.
    int mark = open.verbatimFrom == null ? 0 : open.verbatimFrom;
    long start = Math.max(0, stretch.start - mark);
    middle = start > 0 ? stretch.file.open(conf, stretch.start - 1) : null;
    InputStream text = middle != null ? middle : Peeked.again(headBuffer, head.to, open.text);
    chunker.open(open.name, text, start, stretch.end - mark);
    return () ->
        chunker.next()
            ? new Chunk(open.name, chunker.position(), head, chunker.chunk(), null)
            : null;
  }

  private void noteSkipped(Figure figure, String reason) {
    Reports.count(figure, 1);
    if (skipped++ < MOST_SKIPPED_NAMED) {
      Reports.note("skipped: " + reason);
    }
  }

  @Override
  @SuppressWarnings("try")
  public void close() throws IOException {
    // A file must not be unmapped under the thread that reads it.
    try (OpenFile closing = file;
        InputStream closingToo = middle) {
      if (ahead != null) {
        ahead.await();
      }
    } finally {
      file = null;
      middle = null;
      ahead = null;
    }
  }
}
