package comb.hive.input;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.FileSplit;

/**
 * Stretches of files for one reader. Hive finds a split's table by its path, so that is the
 * table's.
 */
public final class ChunkSplit extends FileSplit {
  private static final String KIND = "a split";

  final List<Stretch> stretches = new ArrayList<>();
  TableSettings settings = new TableSettings();

  /** The lines that begin in the bytes {@code [start, end)} of a file. */
  static final class Stretch {
    final InputFile file;
    final long start;
    final long end;

    Stretch(InputFile file, long start, long end) {
      this.file = file;
      this.start = start;
      this.end = end;
    }

    long length() {
      return Math.min(end, file.length) - start;
    }
  }

  /** For Hadoop, which then calls {@link #readFields}. */
  public ChunkSplit() {}

  ChunkSplit(
      Path table, int index, List<Stretch> stretches, TableSettings settings, String[] hosts) {
    // Hadoop takes a split of no length to be an empty file.
    super(table, index, 1 + stretches.stream().mapToLong(Stretch::length).sum(), hosts);
    this.stretches.addAll(stretches);
    this.settings = settings;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    super.write(out);
    Packer packer = new Packer().string(settings.encode());
    for (Stretch stretch : stretches) {
      stretch.file.write(packer);
      packer.unsigned(stretch.start).unsigned(stretch.end);
    }
    WritableUtils.writeCompressedByteArray(out, packer.finish(KIND));
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    Unpacker packed = new Unpacker(new Bytes(WritableUtils.readCompressedByteArray(in)), KIND);
    settings = TableSettings.decode(packed.string());
    stretches.clear();
    while (packed.hasMore()) {
      stretches.add(new Stretch(InputFile.read(packed), packed.unsigned(), packed.unsigned()));
    }
  }
}
