package comb.launcher.job;

import comb.common.CombException;
import comb.hive.input.FileFinder;
import comb.hive.input.FileList;
import comb.hive.input.NameFilter;
import comb.hive.input.TableFormats;
import comb.script.InputKind;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** The local files that a job will read, which -o must spare and EMR must be sent. */
public final class LocalInputs {
  private static final org.apache.hadoop.fs.Path HERE =
      new org.apache.hadoop.fs.Path("file", null, Path.of("").toAbsolutePath().toString());

  private LocalInputs() {}

  public static boolean isLocal(String written) {
    return "file".equals(FileFinder.locate(written, HERE).toUri().getScheme());
  }

  /**
   * Of a local file, folder or glob that the variable {@code input} names. Fails as the job would.
   */
  public static List<Path> files(Request job, String input, String written) {
    Declarations declared = new Declarations(job.script());
    String prefix = input.equals(declared.mainInput()) ? "" : input + "_";
    FileFinder finder = new FileFinder(new Configuration(), HERE, null, null);
    // Standard input has no name to choose it by.
    if (!job.values("standard_input").contains(written)) {
      finder.choose(new NameFilter(option -> job.values(prefix + option)));
    }
    finder.add(written);
    // What shows a table's format would not be sent with its files.
    if (!declared.inputs.getOrDefault(input, InputKind.LINES).isText()) {
      TableFormats.refuse(finder.files(), new Configuration());
    }
    return paths(finder);
  }

  /** Of texts that may or may not be paths. What is wrong with one is for the job to say. */
  public static List<Path> anyFiles(List<String> texts) {
    FileFinder finder = new FileFinder(new Configuration(), HERE, null, null);
    for (String text : texts) {
      try {
        if (isLocal(text)) {
          finder.add(text);
        }
      } catch (CombException | IllegalArgumentException noPath) {
        // The files that were found before the fault still count.
      }
    }
    return paths(finder);
  }

  private static List<Path> paths(FileFinder finder) {
    return new FileList(finder.files())
        .paths().stream().map(path -> Path.of(path.toUri().getPath())).toList();
  }
}
