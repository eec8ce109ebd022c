package comb.hive.session;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Decoding;
import comb.hive.input.FileFinder;
import comb.hive.input.FileList;
import comb.hive.input.InputFile;
import comb.hive.input.NameFilter;
import comb.script.GivenValues;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Finds the files that a job's variables name. */
public final class UserFiles {
  private final Session session;
  private final Path folder;

  public UserFiles(Session session) throws IOException {
    this.session = session;
    folder = FileFinder.folder(session.given, session.conf);
  }

  public Path locate(String written) {
    return FileFinder.locate(written, folder);
  }

  public List<InputFile> find(List<String> paths, @Nullable String encoding, NameFilter filter) {
    String copies = session.given.last("local_files");
    FileFinder finder =
        new FileFinder(session.conf, folder, copies == null ? null : locate(copies), encoding);
    finder.choose(filter);
    for (String path : paths) {
      // The launcher has put its standard input in this file.
      if (path.equals(session.given.last("standard_input"))) {
        finder.addAs("(standard input)", path);
      } else {
        finder.add(path);
      }
    }
    List<InputFile> found = finder.files();
    new FileList(found).paths().forEach(Policy::checkReading);
    return found;
  }

  /** The values of NAME and the lines of NAME_file, one on each line; null if there are none. */
  @Nullable String list(String name) {
    List<String> values = new ArrayList<>();
    GivenValues.inTurns(
        session.given::all,
        name,
        name + "_file",
        (value, isPlain) -> values.addAll(isPlain ? Arrays.asList(value) : lines(value, name)));
    return values.isEmpty() ? null : String.join("\n", values);
  }

  private List<String> lines(String path, String name) {
    List<String> lines = new ArrayList<>();
    for (InputFile file : find(Collections.singletonList(path), null, NameFilter.ALL)) {
      Bytes text = file.readWhole(null, session.conf);
      if (!Decoding.isUtf8(text)) {
        // A few words are too few to guess a charset from.
        String encoding = session.given.last("encoding");
        if (encoding == null) {
          throw new CombException(
              path
                  + " is not UTF-8; save it as UTF-8, or name its charset, as in --encoding windows-1252");
        }
        text = file.readWhole(encoding, session.conf);
      }
      lines.addAll(Arrays.asList(text.text().split("\r\n?|\n", -1)));
    }
    lines.removeIf(line -> line.trim().isEmpty());
    if (lines.isEmpty()) {
      throw new CombException(path + " is empty; write one " + name + " on each line");
    }
    return lines;
  }
}
