package comb.hive.input;

import comb.common.Bytes;
import comb.typed.Batch;
import org.jspecify.annotations.Nullable;

/**
 * Whole lines of one file, in UTF-8. The bytes start their arrays, and last until the next chunk.
 */
public final class Chunk {
  public final String file;

  /** Its offset in the file's text. */
  public final long position;

  /** The start of that text, from which a task in mid-file learns the layout. */
  public final Bytes head;

  public final Bytes text;

  /** Of a typed file, in place of any text. */
  public final @Nullable Batch rows;

  Chunk(String file, long position, Bytes head, Bytes text, @Nullable Batch rows) {
    this.rows = rows;
    this.file = file;
    this.position = position;
    this.head = head;
    this.text = text;
  }
}
