package comb.hive.input;

import comb.common.Bytes;
import comb.common.Workers;
import comb.files.Chunker;
import comb.files.Contents;
import comb.hive.input.ChunkSplit.Stretch;
import comb.hive.support.Reports;
import comb.hive.support.Task;
import comb.script.Figure;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads a split's stretches as chunks. Hive spends longer on a row than we do on many lines. */
final class ChunkReader implements Closeable {
  static final int HEAD_BYTES = 64 << 10;
  private static final String CHUNK_BYTES = "comb.chunk.bytes";
  private static final int MOST_SKIPPED_NAMED = 10;

  private final ChunkSplit split;
  private final boolean whole;
  private final Wanted wanted;
  private final Configuration conf;
  private final Chunker chunker;
  private final Workers workers;
  private final byte[] headBuffer = new byte[HEAD_BYTES];
  private Bytes head = new Bytes(headBuffer, 0, 0);
  private @Nullable OpenFile file;

  /** The same file, opened in its middle. */
  private @Nullable InputStream middle;

  /** The name of the text that the chunker is at. */
  private @Nullable String name;

  /** Reads the text's next chunk while Hive works on the last. */
  private Workers.@Nullable Started<Boolean> ahead;

  private int index;
  private int skipped;
  private long bytesRead;

  ChunkReader(ChunkSplit split, FileTable table, Configuration conf) {
    whole = table.reading == FileTable.Reading.WHOLE;
    wanted = table.wanted(split.settings);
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
      try {
        if (file == null) {
          file = new OpenFile(stretch.file, wanted, conf, this::noteSkipped);
        }
        Chunk chunk = whole ? nextWhole(file) : nextChunk(file, stretch);
        if (chunk != null) {
          // While the position is 0, Hive looks for a header in every row.
          bytesRead += chunk.text.length();
          return chunk;
        }
        close();
      } catch (IOException e) {
        throw InputFile.unreadable(stretch.file.name, e);
      }
    }
    return null;
  }

  private @Nullable Chunk nextWhole(OpenFile open) throws IOException {
    OpenFile.Text text = open.next();
    if (text == null) {
      return null;
    }
    byte[] bytes = Contents.readSmall(text.name, text.stream);
    return new Chunk(
        text.name, 0, head, new Bytes(text.isUndeclared ? Contents.recognised(bytes) : bytes));
  }

  private @Nullable Chunk nextChunk(OpenFile open, Stretch stretch) throws IOException {
    while (name == null || !advance(stretch)) {
      OpenFile.Text text = open.next();
      if (text == null) {
        return null;
      }
      start(text, stretch);
    }
    Chunk chunk =
        new Chunk(Objects.requireNonNull(name), chunker.position(), head, chunker.chunk());
    ahead = workers.start(() -> read(stretch));
    return chunk;
  }

  private boolean advance(Stretch stretch) {
    Workers.Started<Boolean> started = ahead;
    ahead = null;
    return started == null ? read(stretch) : started.await();
  }

  private boolean read(Stretch stretch) {
    try {
      return chunker.next();
    } catch (IOException e) {
      throw InputFile.unreadable(stretch.file.name, e);
    }
  }

  private void start(OpenFile.Text text, Stretch stretch) throws IOException {
    name = text.name;
    head = new Bytes(headBuffer, 0, IOUtils.read(text.stream, headBuffer));
    // A stretch counts the file's bytes, but the chunker the text's, which lacks the mark.
    int mark = text.verbatimFrom == null ? 0 : text.verbatimFrom;
    long start = Math.max(0, stretch.start - mark);
    long end = stretch.end - mark;
    if (start > 0) {
      middle = stretch.file.open(conf, stretch.start - 1);
      chunker.open(text.name, middle, start, end);
    } else {
      ByteArrayInputStream again = new ByteArrayInputStream(headBuffer, 0, head.to);
      chunker.open(
          text.name,
          new SequenceInputStream(again, CloseShieldInputStream.wrap(text.stream)),
          0,
          end);
    }
  }

  private void noteSkipped(Figure figure, String reason) {
    Reports.count(figure, 1);
    if (skipped++ < MOST_SKIPPED_NAMED) {
      Reports.note("skipped: " + reason);
    }
  }

  long bytesRead() {
    return bytesRead;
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
      name = null;
      ahead = null;
    }
  }
}
