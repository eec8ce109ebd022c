package comb.hive.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import comb.common.CombException;
import comb.script.Figure;
import comb.typed.Cells;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.jspecify.annotations.Nullable;

/**
 * How a task adds to its job's account. Figures are Tez's counters, which count only a task's
 * successful attempt. Notes are files named after their text, so that a second attempt adds none.
 */
public final class Reports {
  public static final String COUNTERS = "comb";

  /** The setting that names the folder for notes. */
  public static final String NOTES = "comb.notes";

  /** In that folder, the one for {@link #leave}. */
  public static final String FOR_TABLE = ".table";

  /** In that folder, if only a few items were rated: their ids, as a list for HiveQL's IN. */
  public static final String RATED = ".rated";

  /** There too, one line for the client, beside the rows of the result. */
  public static final String ATTACHMENT = ".attachment";

  private static final String RANKED = "_";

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

  /** A file for the folder of the table that the job saves. */
  public static void leave(String name, byte[] content) {
    write(FOR_TABLE + "/" + name, new Bytes(content));
  }

  /** A file for later tasks of the job. Gives its name. */
  public static String setAside(Bytes content) {
    String name = "." + UUID.randomUUID();
    write(name, content);
    return name;
  }

  /** What {@link #setAside} has named so. */
  public static Bytes takeUp(String name) {
    byte[] content =
        name.matches("\\.[\\w-]+")
            ? left(new Path(MapredContext.get().getJobConf().get(NOTES), name))
            : null;
    if (content == null) {
      throw new CombException("the job has no such working file; pass on what set_aside gives");
    }
    return new Bytes(content);
  }

  /** A file in the folder for notes. */
  public static void write(String name, String text) {
    write(name, Cells.of(text));
  }

  private static void write(String name, Bytes content) {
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
        out.write(content.array, content.from, content.length());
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
        ranked.merge(rank, text(file.getPath(), conf), ObjectUtils::min);
      } else if (!name.startsWith(".")) {
        notes.add(text(file.getPath(), conf));
      }
    }
    ranked.descendingMap().values().stream().limit(1).forEach(notes::add);
    return notes;
  }

  /** For a task: what {@link #leave} has left in a table's folder, if anything. */
  public static byte @Nullable [] left(Path file) {
    return Uncheck.get(() -> read(file, MapredContext.get().getJobConf()));
  }

  /** Empty if there is no such file. */
  public static String text(Path file, Configuration conf) throws IOException {
    byte[] bytes = read(file, conf);
    return bytes == null ? "" : new String(bytes, UTF_8);
  }

  private static byte @Nullable [] read(Path file, Configuration conf) throws IOException {
    FileSystem system = file.getFileSystem(conf);
    try (InputStream in = system.open(file)) {
      return IOUtils.toByteArray(in, system.getFileStatus(file).getLen());
    } catch (FileNotFoundException none) {
      return null;
    }
  }
}
