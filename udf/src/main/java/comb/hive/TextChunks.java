package comb.hive;

import comb.common.Workers;
import comb.hive.input.FileTable;
import comb.hive.input.TableSettings;
import java.util.Arrays;
import java.util.Collections;
import org.apache.hadoop.io.BytesWritable;

/**
 * Text files as a table whose rows are a few megabytes of whole lines. The column {@code line} is
 * NULL: no task knows how many lines lie above its part of a file.
 */
public final class TextChunks extends FileTable {
  public TextChunks() {
    super("file:string,position:bigint,line:bigint,text:binary", Reading.CUT);
  }

  @Override
  protected Decoder open(TableSettings settings, Workers workers) {
    return chunk -> {
      BytesWritable text = new BytesWritable(chunk.text.array, chunk.text.to);
      return Collections.singleton(Arrays.asList(chunk.file, chunk.position, null, text))
          .iterator();
    };
  }
}
