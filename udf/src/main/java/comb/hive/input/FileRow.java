package comb.hive.input;

import comb.common.CombException;
import java.io.DataInput;
import java.io.DataOutput;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** One row of a {@link FileTable}. It goes from the reader to the first function without a copy. */
public final class FileRow implements Writable {
  @Nullable Object cells;

  /** What went wrong in place of this row. */
  @Nullable CombException failure;

  @Nullable Object cells() {
    if (failure != null) {
      throw failure;
    }
    return cells;
  }

  @Override
  public void write(DataOutput out) {
    throw new UnsupportedOperationException("a row stays in the task that read it");
  }

  @Override
  public void readFields(DataInput in) {
    throw new UnsupportedOperationException("a row stays in the task that read it");
  }
}
