package comb.hive.input;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.files.Contents;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * The files of one input. A table's LOCATION must be a folder that Hive may create or empty, so it
 * holds only this list, and never the user's files.
 */
public final class FileList {
  private static final String NAME = "files";
  private static final String KIND = "a list of files";

  /** About how far gzip and bzip2 shrink ratings. */
  private static final int COMPRESSION = 5;

  final List<InputFile> files;

  /** Each file is one row, as catalogues and word lists are. */
  final boolean whole;

  public FileList(List<InputFile> files, boolean whole) {
    this.files = files;
    this.whole = whole;
  }

  public static FileList load(Path location, Configuration conf) throws IOException {
    try (InputStream stored = location.getFileSystem(conf).open(new Path(location, NAME))) {
      Unpacker in = new Unpacker(new Bytes(IOUtils.toByteArray(stored)), KIND);
      boolean whole = in.count() == 1;
      List<InputFile> files = new ArrayList<>();
      while (in.hasMore()) {
        files.add(InputFile.read(in));
      }
      return new FileList(files, whole);
    }
  }

  public void save(Path location, Configuration conf) throws IOException {
    Packer out = new Packer().unsigned(whole ? 1 : 0);
    files.forEach(file -> file.write(out));
    try (OutputStream stored = location.getFileSystem(conf).create(new Path(location, NAME))) {
      stored.write(out.finish(KIND));
    }
  }

  public List<Path> paths() {
    return files.stream().map(file -> file.path).collect(Collectors.toList());
  }

  public int size() {
    return files.size();
  }

  public long estimatedBytes() {
    return files.stream()
        .mapToLong(file -> file.length * (Contents.isCompressed(file.name) ? COMPRESSION : 1))
        .sum();
  }

  /** From the length of the lines at the start of the largest file. */
  public long estimatedLines(Configuration conf) {
    if (files.isEmpty()) {
      return 0;
    }
    InputFile largest = Collections.max(files, Comparator.comparingLong(file -> file.length));
    byte[] head = new byte[ChunkReader.HEAD_BYTES];
    try (InputStream in = largest.open(conf)) {
      int length = IOUtils.read(largest.contents(in).text, head);
      long lines = 1;
      for (int i = 0; i < length; i++) {
        lines += head[i] == '\n' ? 1 : 0;
      }
      return estimatedBytes() * lines / Math.max(1, length);
    } catch (IOException e) {
      throw largest.failure(e);
    }
  }
}
