package comb.hive.input;

import comb.hive.input.ChunkSplit.Stretch;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Splits the files of a {@link FileList}: large ones are cut, and small ones share a split. */
public final class ChunkInputFormat implements InputFormat<NullWritable, Chunk> {
  private static final String SPLIT_BYTES = "comb.split.bytes";
  private static final String CHUNK_BYTES = "comb.chunk.bytes";

  @Override
  public InputSplit[] getSplits(JobConf conf, int wanted) throws IOException {
    long splitBytes = Math.max(1, conf.getLong(SPLIT_BYTES, 128 << 20));
    Path table = FileInputFormat.getInputPaths(conf)[0];
    FileList list = FileList.load(table, conf);
    List<InputSplit> splits = new ArrayList<>();
    List<Stretch> pending = new ArrayList<>();
    long pendingBytes = 0;
    for (InputFile file : list.files) {
      boolean cut = !list.whole && file.length > splitBytes && isVerbatim(file, conf);
      long step = cut ? splitBytes : Math.max(1, file.length);
      for (long start = 0; start < Math.max(1, file.length); start += step) {
        // Whole files all go to one task, which can then compare them with each other.
        if (pendingBytes >= splitBytes && !list.whole) {
          splits.add(new ChunkSplit(table, splits.size(), pending, false, hosts(pending, conf)));
          pending.clear();
          pendingBytes = 0;
        }
        Stretch stretch =
            new Stretch(file, start, start + step < file.length ? start + step : Long.MAX_VALUE);
        pending.add(stretch);
        pendingBytes += stretch.length();
      }
    }
    // Even with no files there is a split, so that the functions run and can say so.
    splits.add(new ChunkSplit(table, splits.size(), pending, list.whole, hosts(pending, conf)));
    return splits.toArray(new InputSplit[0]);
  }

  @Override
  public RecordReader<NullWritable, Chunk> getRecordReader(
      InputSplit split, JobConf conf, Reporter reporter) {
    return new ChunkReader(
        (ChunkSplit) split, conf, Math.max(1, conf.getInt(CHUNK_BYTES, 4 << 20)));
  }

  private static boolean isVerbatim(InputFile file, JobConf conf) {
    try (InputStream in = file.open(conf)) {
      return file.contents(in).isVerbatim;
    } catch (IOException e) {
      throw file.failure(e);
    }
  }

  private static String[] hosts(List<Stretch> stretches, JobConf conf) throws IOException {
    if (stretches.isEmpty()) {
      return new String[0];
    }
    Stretch first = stretches.get(0);
    BlockLocation[] blocks =
        InputFile.fileSystem(first.file.path, conf)
            .getFileBlockLocations(first.file.path, first.start, 1);
    return blocks.length == 0 ? new String[0] : blocks[0].getHosts();
  }
}
