package comb.hive.input;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.delimited.Columns;
import comb.files.Compression;
import comb.typed.JsonLines;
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
import org.jspecify.annotations.Nullable;

/**
 * The files of one input. A job lists them once, into its scratch folder, for its tasks to read.
 */
public final class FileList {
  private static final String KIND = "a list of files";

  /** About how far compression shrinks ratings. */
  private static final int COMPRESSION = 5;

  final List<InputFile> files;

  public FileList(List<InputFile> files) {
    this.files = files;
  }

  static FileList load(Path path, Configuration conf) throws IOException {
    try (InputStream stored = path.getFileSystem(conf).open(path)) {
      Unpacker in = new Unpacker(new Bytes(IOUtils.toByteArray(stored)), KIND);
      List<InputFile> files = new ArrayList<>();
      while (in.hasMore()) {
        files.add(InputFile.read(in));
      }
      return new FileList(files);
    }
  }

  public void save(Path path, Configuration conf) throws IOException {
    Packer out = new Packer();
    files.forEach(file -> file.write(out));
    try (OutputStream stored = path.getFileSystem(conf).create(path)) {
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
        .mapToLong(file -> file.length * (Compression.isSuggestedBy(file.name) ? COMPRESSION : 1))
        .sum();
  }

  /** From the length of the lines at the start of the largest file. */
  public long estimatedLines(@Nullable Columns columns, Configuration conf) {
    if (files.isEmpty()) {
      return 0;
    }
    InputFile largest = Collections.max(files, Comparator.comparingLong(file -> file.length));
    long bytes = files.stream().mapToLong(file -> file.length).sum();
    byte[] head = new byte[ChunkReader.HEAD_BYTES];
    try (OpenFile open = new OpenFile(largest, columns, conf)) {
      int length = open.next() && open.records == null ? IOUtils.read(open.text, head) : 0;
      if (open.records instanceof JsonLines) {
        return estimatedLines(null, conf);
      } else if (length == 0) {
        return open.records == null
            ? 0
            : (long) (open.records.count * (double) bytes / largest.length);
      }
      long lines = 1;
      for (int i = 0; i < length; i++) {
        boolean isLoneReturn = head[i] == '\r' && i + 1 < length && head[i + 1] != '\n';
        lines += head[i] == '\n' || isLoneReturn ? 1 : 0;
      }
      return bytes * (open.members.wasPacked ? COMPRESSION : 1) * lines / length;
    } catch (IOException e) {
      throw InputFile.unreadable(largest.name, e);
    }
  }
}
