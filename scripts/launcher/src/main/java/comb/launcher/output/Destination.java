package comb.launcher.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.TerminalText;
import java.io.BufferedWriter;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Where results go: to standard output, or to a file that appears only when it is whole. */
public final class Destination implements AutoCloseable {
  private static final int BUFFER_CHARS = 1 << 16;
  private static final String ONE_RESULT =
      "a Parquet file holds one result, but the statements gave ";

  private final Format format;
  private final Layout table;
  private final OutputStream bytes;
  private final Writer out;
  private final @Nullable ResultFile file;

  private boolean isAbandoned;
  private boolean hasResult;

  /** {@code table} is the layout for a person to read. */
  public Destination(Console console, @Nullable ResultFile file, Format format, Layout table) {
    this.file = file;
    this.format = format;
    this.table = table;
    bytes = file == null ? console.out() : file.out;
    Writer text = new OutputStreamWriter(bytes, UTF_8);
    // A table guards its own text, and may add colours of its own.
    boolean guard = file == null && console.outIsTerminal() && format != Format.TABLE;
    out = new BufferedWriter(guard ? guarded(text) : text, BUFFER_CHARS);
  }

  public void write(Rows rows) {
    if (isAbandoned) {
      return;
    } else if (hasResult && format == Format.PARQUET) {
      throw new Failure(ONE_RESULT + "several; keep one SELECT, or choose another --format");
    }
    hasResult = true;
    try {
      writeAndFlush(rows);
    } catch (IOException e) {
      isAbandoned = file == null && String.valueOf(e.getMessage()).contains("Broken pipe");
      if (!isAbandoned) {
        throw Failure.of("cannot write " + (file == null ? "the result" : file.path), e);
      }
    }
  }

  private void writeAndFlush(Rows rows) throws IOException {
    try {
      switch (format) {
        case TABLE -> table.write(rows, out);
        case TSV -> Separated.TSV.write(rows, out);
        case CSV -> Separated.CSV.write(rows, out);
        case JSONL -> new JsonLayout().write(rows, out);
        case PARQUET -> new ParquetFile(bytes).write(rows);
        case HTML -> new Page().write(rows, out);
        case LINES -> new GrepLayout().write(rows, out);
      }
    } finally {
      // Also if the query fails, since half of a row would pass for a whole one.
      out.flush();
    }
  }

  /** Whether the reader of standard output has gone, as {@code head} does. That is no error. */
  public boolean isAbandoned() {
    return isAbandoned;
  }

  /** Says that the job has succeeded. */
  public void finish() {
    if (file != null && !hasResult && format == Format.PARQUET) {
      throw new Failure(ONE_RESULT + "none; add a SELECT, or leave out -o");
    } else if (file != null) {
      file.publish();
    }
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }

  private static Writer guarded(Writer terminal) {
    return new FilterWriter(terminal) {
      @Override
      public void write(char[] text, int offset, int length) throws IOException {
        terminal.write(TerminalText.visible(new String(text, offset, length), "\t\n"));
      }
    };
  }
}
