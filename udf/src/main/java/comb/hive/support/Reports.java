package comb.hive.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.script.Figure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ObjectUtils;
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

  private static final String RANKED = "_";
  private static final String ATTACHMENT = ".attachment";

  private Reports() {}

  public static void count(Figure figure, long amount) {
    count(figure.label, amount);
  }

  public static void count(String label, long amount) {
    MapredContext task = MapredContext.get();
    if (task != null && task.getReporter() != null) {
      task.getReporter().incrCounter(COUNTERS, label, amount);
    }
  }

  public static void note(String sentence) {
    note("", sentence);
  }

  /** Of all the tasks' notes of this kind, only that with the highest rank is kept. */
  public static void noteIfHighest(long rank, String sentence) {
    note(rank + RANKED, sentence);
  }

  private static void note(String prefix, String sentence) {
    String line = sentence.replaceAll("\\p{Cntrl}", " ");
    write(prefix + UUID.nameUUIDFromBytes(line.getBytes(UTF_8)), line);
  }

  /** One line for the client, beside the rows of the result. */
  public static void attach(String text) {
    write(ATTACHMENT, text);
  }

  private static void write(String name, String text) {
    MapredContext task = MapredContext.get();
    if (task == null || task.getJobConf().get(NOTES) == null) {
      // A user's own query has no account.
      return;
    }
    Configuration conf = task.getJobConf();
    Path file = new Path(conf.get(NOTES), name);
    Path draft = new Path(file.getParent(), "." + UUID.randomUUID());
    try {
      FileSystem system = file.getFileSystem(conf);
      try (OutputStream out = system.create(draft)) {
        out.write(text.getBytes(UTF_8));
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
    TreeMap<Long, String> ranked = new TreeMap<>();
    for (FileStatus file : system.exists(folder) ? system.listStatus(folder) : new FileStatus[0]) {
      String name = file.getPath().getName();
      if (name.contains(RANKED)) {
        long rank = Long.parseLong(name.substring(0, name.indexOf(RANKED)));
        ranked.merge(rank, read(file.getPath(), system), ObjectUtils::min);
      } else if (!name.startsWith(".")) {
        notes.add(read(file.getPath(), system));
      }
    }
    ranked.descendingMap().values().stream().limit(1).forEach(notes::add);
    return notes;
  }

  /** Empty if there is none. */
  public static String attachment(Path folder, Configuration conf) throws IOException {
    Path file = new Path(folder, ATTACHMENT);
    FileSystem system = file.getFileSystem(conf);
    return system.exists(file) ? read(file, system) : "";
  }

  private static String read(Path file, FileSystem system) throws IOException {
    try (InputStream in = system.open(file)) {
      return IOUtils.toString(in, UTF_8);
    }
  }
}
