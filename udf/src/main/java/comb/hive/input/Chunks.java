package comb.hive.input;

import org.apache.hadoop.hive.ql.metadata.DefaultStorageHandler;

/** {@code STORED BY} this, an external table has a {@link Chunk} of the user's text in each row. */
public final class Chunks extends DefaultStorageHandler {
  @Override
  public Class<ChunkInputFormat> getInputFormatClass() {
    return ChunkInputFormat.class;
  }

  @Override
  public Class<ChunkSerDe> getSerDeClass() {
    return ChunkSerDe.class;
  }
}
