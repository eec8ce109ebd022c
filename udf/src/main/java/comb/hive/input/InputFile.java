package comb.hive.input;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.delimited.Columns;
import comb.files.Contents;
import comb.files.WholeStream;
import comb.typed.Schema;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Collection;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.MemoryMappedFileInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** One of the user's files: where it is, and what the user calls it. */
public final class InputFile {

  /** A local file that is larger is mapped: copying from that is several times as fast. */
  private static final int WINDOW_BYTES = 16 << 20;

  final String name;
  final Path path;
  final long length;
  final @Nullable String encoding;

  /** The path of the member or folder that is wanted of an archive. */
  final @Nullable String member;

  /** Whether the user has named it outright, not its folder or a glob. */
  final boolean isNamed;

  InputFile(
      String name,
      Path path,
      long length,
      @Nullable String encoding,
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
    return new InputFile(name, path, in.unsigned(), optional(in), optional(in), in.unsigned() > 0);
  }

  private static @Nullable String optional(Unpacker in) {
    String marked = in.string();
    return marked.isEmpty() ? null : marked.substring(1);
  }

  void write(Packer out) {
    out.string(name).string(path.toUri().toString()).unsigned(length);
    out.string(encoding == null ? "" : "+" + encoding).string(member == null ? "" : "+" + member);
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
    if (length > WINDOW_BYTES && "file".equals(path.toUri().getScheme())) {
      InputStream mapped = null;
      try {
        mapped =
            MemoryMappedFileInputStream.builder()
                .setPath(path.toUri().getPath())
                .setBufferSize(WINDOW_BYTES)
                .get();
        // Reading nothing maps the first window.
        if (mapped.skip(offset) == offset && mapped.read(new byte[0]) == 0) {
          return mapped;
        }
      } catch (IOException cannotMap) {
        // As on some mounts. Reading it plainly then works, or says why not.
      }
      IOUtils.closeQuietly(mapped);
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

  /** All of a small text file, as UTF-8 if it has a byte-order mark or a charset is given. */
  public Bytes readWhole(@Nullable String charset, Configuration conf) {
    InputFile declared = new InputFile(name, path, length, charset, member, isNamed);
    try (OpenFile open = new OpenFile(declared, null, conf)) {
      ByteArrayOutputStream whole = new ByteArrayOutputStream();
      while (open.next()) {
        whole.write(Contents.readSmall(open.name, open.text));
        whole.write('\n');
      }
      return new Bytes(whole.toByteArray());
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** Whether it is ORC or Parquet with just the columns of a table, which get the same roles. */
  public boolean isReadAs(
      Schema table, Collection<String> names, Columns columns, Configuration conf) {
    try (OpenFile open = new OpenFile(this, columns, conf)) {
      return open.next() && open.records != null && open.records.matches(table, names);
    } catch (IOException | CombException e) {
      return false;
    }
  }

  static CombException unreadable(String name, Exception cause) {
    return new CombException(
        "cannot read %s (%s); check the path and its permissions", name, cause.getMessage());
  }
}
