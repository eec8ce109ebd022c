package comb.hive.input;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.hive.input.ChunkSplit.Stretch;
import comb.hive.input.FileTable.Reading;
import comb.hive.support.Task;
import java.io.IOException;
import java.net.URI;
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
import org.jspecify.annotations.Nullable;

/** Splits the files of a {@link FileTable}: large ones are cut, and small ones share a split. */
public final class FileTableFormat implements InputFormat<NullWritable, FileRowReader.Row> {
  private static final String SPLIT_BYTES = "comb.split.bytes";

  @Override
  public InputSplit[] getSplits(JobConf conf, int wanted) throws IOException {
    TableSettings settings = settings(conf);
    FileTable kind = FileTable.of(settings.get(TableSettings.HANDLER));
    Reading reading = kind.reading;
    boolean together = reading == Reading.TOGETHER || reading == Reading.WHOLE;
    long splitBytes = together ? Long.MAX_VALUE : Math.max(1, conf.getLong(SPLIT_BYTES, 128 << 20));
    Path table = FileInputFormat.getInputPaths(conf)[0];
    List<InputSplit> splits = new ArrayList<>();
    List<Stretch> pending = new ArrayList<>();
    long pendingBytes = 0;
    Columns columns = kind.fileColumns(settings);
    for (InputFile file : files(settings, columns != null, conf)) {
      boolean isLarge = reading == Reading.CUT && file.length > splitBytes;
      boolean cut = isLarge && isVerbatim(file, columns, settings, conf);
      long step = cut ? splitBytes : Math.max(1, file.length);
      for (long start = 0; start < Math.max(1, file.length); start += step) {
        if (pendingBytes >= splitBytes) {
          splits.add(new ChunkSplit(table, splits.size(), pending, settings, hosts(pending, conf)));
          pending.clear();
          pendingBytes = 0;
        }
        long end = start + step < file.length ? start + step : Long.MAX_VALUE;
        Stretch stretch = new Stretch(file, start, end);
        pending.add(stretch);
        pendingBytes += stretch.length();
      }
    }
    // Even with no files there is a split, so that the decoder runs and can say so.
    splits.add(new ChunkSplit(table, splits.size(), pending, settings, hosts(pending, conf)));
    return splits.toArray(new InputSplit[0]);
  }

  @Override
  public RecordReader<NullWritable, FileRowReader.Row> getRecordReader(
      InputSplit split, JobConf conf, Reporter reporter) {
    return new FileRowReader((ChunkSplit) split, conf);
  }

  private static TableSettings settings(JobConf conf) {
    TableSettings own = TableSettings.decode(conf.get(FileTable.SETTINGS));
    boolean hasPath = own.get(TableSettings.PATH) != null;
    // Only a job asks the authorizer about its files. A table's properties can forge any setting
    // that has no value, but not the list of hooks.
    if (Task.hasServersRights(conf)
        && (hasPath || !conf.get(Task.ANALYZER_HOOKS, "").contains("comb.hive.job.JobHook"))) {
      throw new CombException(
          "this table would read files with the server's rights, not yours; give them to one of"
              + " Comb's jobs, or load them into an ordinary table");
    }
    if (hasPath) {
      return own;
    }
    String ofJob = conf.get(TableSettings.key(String.valueOf(own.get(TableSettings.VARIABLE))));
    if (ofJob == null) {
      throw new CombException("the table names no files; give it TBLPROPERTIES ('path' = '...')");
    }
    return TableSettings.decode(ofJob).with(TableSettings.HANDLER, own.get(TableSettings.HANDLER));
  }

  private static List<InputFile> files(TableSettings settings, boolean areRows, JobConf conf)
      throws IOException {
    String path = settings.get(TableSettings.PATH);
    if (path == null) {
      return FileList.load(new Path(settings.get(TableSettings.LIST)), conf).files;
    }
    Path folder = new Path(URI.create(settings.get(TableSettings.FOLDER)));
    FileFinder finder = new FileFinder(conf, folder, null, settings.get(TableSettings.ENCODING));
    finder.add(path);
    if (areRows) {
      TableFormats.refuse(finder.files(), conf);
    }
    return finder.files();
  }

  private static boolean isVerbatim(
      InputFile file, @Nullable Columns columns, TableSettings settings, JobConf conf) {
    try (OpenFile open = new OpenFile(file, columns, conf)) {
      open.decodesMail = settings.flag(TableSettings.MAIL);
      return open.next() && open.verbatimFrom != null;
    } catch (IOException | CombException e) {
      // The task that reads it will say what is wrong.
      return false;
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
