package comb.hive.input;

import comb.common.CombException;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.files.Contents;
import comb.files.MappedFile;
import comb.files.WholeStream;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** One of the user's files: where it is, and what the user calls it. */
public final class InputFile {

  final String name;
  final Path path;
  final long length;
  private final @Nullable Charset encoding;

  InputFile(String name, Path path, long length, @Nullable Charset encoding) {
    this.name = name;
    this.path = path;
    this.length = length;
    this.encoding = encoding;
  }

  static InputFile read(Unpacker in) {
    String name = in.string();
    Path path = new Path(URI.create(in.string()));
    long length = in.unsigned();
    String encoding = in.string();
    return new InputFile(name, path, length, encoding.isEmpty() ? null : Charset.forName(encoding));
  }

  void write(Packer out) {
    out.string(name).string(path.toUri().toString()).unsigned(length);
    out.string(encoding == null ? "" : encoding.name());
  }

  /**
   * Hadoop's usual view of local files hides some, and fails on a stale checksum file beside one.
   */
  static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
    FileSystem system = path.getFileSystem(conf);
    return system instanceof LocalFileSystem ? ((LocalFileSystem) system).getRaw() : system;
  }

  InputStream open(Configuration conf) throws IOException {
    return open(conf, 0);
  }

  InputStream open(Configuration conf, long offset) throws IOException {
    return new WholeStream(openAt(conf, offset), name, length - offset);
  }

  private InputStream openAt(Configuration conf, long offset) throws IOException {
    InputStream mapped =
        length > MappedFile.WINDOW_BYTES && "file".equals(path.toUri().getScheme())
            ? MappedFile.open(path.toUri().getPath(), offset)
            : null;
    if (mapped != null) {
      return mapped;
    }
    FSDataInputStream in = fileSystem(path, conf).open(path);
    try {
      if (offset > 0) {
        in.seek(offset);
      }
      return in;
    } catch (EOFException e) {
      in.close();
      throw WholeStream.shrank(name);
    }
  }

  Contents contents(InputStream opened) throws IOException {
    // An empty file is no archive, whatever its name.
    return new Contents(length == 0 ? "" : name, opened, encoding);
  }

  /** All of a small file, as UTF-8. */
  public byte[] readWhole(Configuration conf) {
    try (InputStream in = open(conf)) {
      return Contents.whole(length == 0 ? "" : name, in, encoding);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  CombException failure(IOException cause) {
    if (Contents.isCompressed(name) && !(cause instanceof FileNotFoundException)) {
      String reason = cause instanceof EOFException ? "it ends too soon" : cause.getMessage();
      return new CombException(name + " is damaged or cut short (" + reason + "); fetch it again");
    }
    return unreadable(name, cause);
  }

  static CombException unreadable(String name, Exception cause) {
    return new CombException(
        "cannot read "
            + name
            + " ("
            + cause.getMessage()
            + "); check the path and its permissions");
  }
}
