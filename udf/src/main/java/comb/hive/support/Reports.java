package comb.hive.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.script.Figure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.MapredContext;

/**
 * How a task adds to its job's account. Figures are Tez's counters, which count only a task's
 * successful attempt. Notes are files named after their text, so that a second attempt adds none.
 */
public final class Reports {
  public static final String COUNTERS = "comb";

  /** The setting that names the folder for notes. */
  public static final String NOTES = "comb.notes";

  private Reports() {}

  public static void count(Figure figure, long amount) {
    MapredContext task = MapredContext.get();
    if (task != null && task.getReporter() != null) {
      task.getReporter().incrCounter(COUNTERS, figure.name(), amount);
    }
  }

  public static void note(String sentence) {
    MapredContext task = MapredContext.get();
    if (task == null || task.getJobConf().get(NOTES) == null) {
      // A user's own query has no account.
      return;
    }
    Configuration conf = task.getJobConf();
    byte[] text = sentence.replaceAll("\\p{Cntrl}", " ").getBytes(UTF_8);
    Path file = new Path(conf.get(NOTES), UUID.nameUUIDFromBytes(text).toString());
    Path draft = new Path(file.getParent(), "." + UUID.randomUUID());
    try {
      FileSystem system = file.getFileSystem(conf);
      try (OutputStream out = system.create(draft)) {
        out.write(text);
      }
      if (!system.rename(draft, file) && !system.exists(file)) {
        throw new IOException("cannot write " + file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<String> notes(Path folder, Configuration conf) throws IOException {
    FileSystem system = folder.getFileSystem(conf);
    List<String> notes = new ArrayList<>();
    for (FileStatus file : system.exists(folder) ? system.listStatus(folder) : new FileStatus[0]) {
      if (!file.getPath().getName().startsWith(".")) {
        try (InputStream in = system.open(file.getPath())) {
          notes.add(IOUtils.toString(in, UTF_8));
        }
      }
    }
    return notes;
  }
}
