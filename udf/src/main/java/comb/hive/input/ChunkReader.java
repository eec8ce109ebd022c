package comb.hive.input;

import comb.common.Bytes;
import comb.common.Workers;
import comb.files.Chunker;
import comb.files.Contents;
import comb.hive.input.ChunkSplit.Stretch;
import comb.hive.support.Task;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads a split's stretches as chunks. Hive spends longer on a row than we do on many lines. */
final class ChunkReader implements Closeable {
  static final int HEAD_BYTES = 64 << 10;

  private static final String CHUNK_BYTES = "comb.chunk.bytes";

  private final ChunkSplit split;
  private final boolean whole;
  private final Configuration conf;
  private final Chunker chunker;
  private final Workers workers;
  private final byte[] headBuffer = new byte[HEAD_BYTES];
  private Bytes head = new Bytes(headBuffer, 0, 0);
  private @Nullable InputStream open;

  /** Reads the open file's next chunk while Hive works on the last. */
  private Workers.@Nullable Started<Boolean> ahead;

  private int index;
  private long bytesRead;

  ChunkReader(ChunkSplit split, FileTable table, Configuration conf) {
    whole = table.reading == FileTable.Reading.WHOLE;
    this.split = split;
    this.conf = conf;
    workers = Task.workers(conf);
    chunker =
        new Chunker(
            whole ? 1 : Math.max(1, conf.getInt(CHUNK_BYTES, 4 << 20)), table.returnsEndLines());
  }

  /** Null after the last. */
  @Nullable Chunk next() {
    for (; index < split.stretches.size(); index++) {
      Stretch stretch = split.stretches.get(index);
      if (whole) {
        index++;
        // While the position is 0, Hive looks for a header in every row.
        bytesRead += stretch.file.length;
        return new Chunk(stretch.file.name, 0, head, new Bytes(stretch.file.readWhole(conf)));
      }
      try {
        if (open == null) {
          open(stretch);
        }
        if (nextChunk(stretch)) {
          Chunk chunk = new Chunk(stretch.file.name, chunker.position(), head, chunker.chunk());
          bytesRead += chunker.chunk().length();
          ahead = workers.start(() -> read(stretch));
          return chunk;
        }
        close();
      } catch (IOException e) {
        throw stretch.file.failure(e);
      }
    }
    return null;
  }

  private boolean nextChunk(Stretch stretch) {
    Workers.Started<Boolean> started = ahead;
    ahead = null;
    return started == null ? read(stretch) : started.await();
  }

  private boolean read(Stretch stretch) {
    try {
      return chunker.next();
    } catch (IOException e) {
      throw stretch.file.failure(e);
    }
  }

  private void open(Stretch stretch) throws IOException {
    open = stretch.file.open(conf);
    Contents contents = stretch.file.contents(open);
    head = new Bytes(headBuffer, 0, IOUtils.read(contents.text, headBuffer));
    // A stretch counts the file's bytes, but the chunker the text's, which lacks the mark.
    long start = Math.max(0, stretch.start - contents.skipped);
    long end = stretch.end - contents.skipped;
    if (start > 0) {
      open.close();
      open = stretch.file.open(conf, stretch.start - 1);
      chunker.open(stretch.file.name, open, start, end);
    } else {
      ByteArrayInputStream again = new ByteArrayInputStream(headBuffer, 0, head.to);
      chunker.open(stretch.file.name, new SequenceInputStream(again, contents.text), 0, end);
    }
  }

  long bytesRead() {
    return bytesRead;
  }

  @Override
  @SuppressWarnings("try")
  public void close() throws IOException {
    // A file must not be unmapped under the thread that reads it.
    try (InputStream closing = open) {
      if (ahead != null) {
        ahead.await();
      }
    } finally {
      open = null;
      ahead = null;
    }
  }
}
