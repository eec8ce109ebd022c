package comb.hive.input;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.files.Contents;
import comb.files.MappedFile;
import comb.files.WholeStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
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
  final @Nullable Charset encoding;

  /** The path of the member or folder that is wanted of an archive. */
  final @Nullable String member;

  /** Whether the user has named it outright, not its folder or a glob. */
  final boolean isNamed;

  InputFile(
      String name,
      Path path,
      long length,
      @Nullable Charset encoding,
      @Nullable String member,
      boolean isNamed) {
    this.name = name;
    this.path = path;
    this.length = length;
    this.encoding = encoding;
    this.member = member;
    this.isNamed = isNamed;
  }

  static InputFile read(Unpacker in) {
    String name = in.string();
    Path path = new Path(URI.create(in.string()));
    long length = in.unsigned();
    String encoding = in.string();
    String member = in.unsigned() == 0 ? null : in.string();
    return new InputFile(
        name,
        path,
        length,
        encoding.isEmpty() ? null : Charset.forName(encoding),
        member,
        in.unsigned() > 0);
  }

  void write(Packer out) {
    out.string(name).string(path.toUri().toString()).unsigned(length);
    out.string(encoding == null ? "" : encoding.name()).unsigned(member == null ? 0 : 1);
    if (member != null) {
      out.string(member);
    }
    out.unsigned(isNamed ? 1 : 0);
  }

  /**
   * Hadoop's usual view of local files hides some, and fails on a stale checksum file beside one.
   */
  static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
    FileSystem system = path.getFileSystem(conf);
    return system instanceof LocalFileSystem ? ((LocalFileSystem) system).getRaw() : system;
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

  /** All of a small text file, as UTF-8 if it has a byte-order mark or a charset was given. */
  public Bytes readWhole(Configuration conf) {
    try (OpenFile open = new OpenFile(this, Wanted.TEXT, conf, (figure, reason) -> {})) {
      ByteArrayOutputStream whole = new ByteArrayOutputStream();
      for (OpenFile.Text text = open.next(); text != null; text = open.next()) {
        whole.write(Contents.readSmall(text.name, text.stream));
        whole.write('\n');
      }
      return new Bytes(whole.toByteArray());
    } catch (IOException e) {
      throw unreadable(name, e);
    }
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
