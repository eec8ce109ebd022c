package comb.launcher.embedded;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * Local files without checksum files beside them. Lacking its native library, Hadoop also starts a
 * chmod, ls or readlink for each file that it makes or looks at: hundreds in a job.
 */
public final class QuickLocalFileSystem extends LocalFileSystem {
  private static final int PERMISSION_BITS = 0777;
  private static final Pattern GLOB_MARK = Pattern.compile("[\\[\\]{}*?\\\\]");
  private static final Pattern JARS_AT_HAND =
      Pattern.compile("hive-exec-[\\d.]+\\.jar|comb-udf\\.jar");

  public QuickLocalFileSystem() {
    super(new Raw());
    setWriteChecksum(false);
    setVerifyChecksum(false);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    // The checker would pass on every small read, one by one.
    return getRawFileSystem().open(standIn(path), bufferSize);
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus status = super.getFileStatus(standIn(path));
    status.setPath(makeQualified(path));
    return status;
  }

  @Override
  public FileStatus[] globStatus(Path pattern) throws IOException {
    return globStatus(pattern, path -> true);
  }

  /**
   * Hive takes every path for a glob, so in a folder such as "shop [2024]" it would find no file
   * and say nothing. Here the part of a path that exists means itself.
   */
  @Override
  public FileStatus[] globStatus(Path pattern, PathFilter filter) throws IOException {
    String whole = makeQualified(pattern).toUri().getPath();
    File fixed = new File(whole);
    while (!fixed.exists()) {
      fixed = fixed.getParentFile();
    }
    int length = fixed.getPath().length();
    String escaped = GLOB_MARK.matcher(whole.substring(0, length)).replaceAll("\\\\$0");
    return super.globStatus(
        escaped.length() == length
            ? pattern
            : new Path("file", null, escaped + whole.substring(length)),
        filter);
  }

  /**
   * Hive would copy its own 80 MB jar and ours for every task. Here tasks have them, so they read
   * as empty.
   */
  private Path standIn(Path path) {
    if (!JARS_AT_HAND.matcher(path.getName()).matches()) {
      return path;
    }
    // Hive takes a jar's URI for a path, so in a folder with a space it would look for a %20.
    String undoubled = path.toUri().getRawPath().replaceAll("%25(?=\\p{XDigit}{2})", "%");
    File decoded = new File(URI.create("file:///" + undoubled).getPath());
    return pathToFile(path).length() > 0 || decoded.length() > 0 ? new Path("/dev/null") : path;
  }

  /** The same files through Hadoop's other interface, which Tez uses. */
  public static final class Context extends DelegateToFileSystem {
    public Context(URI uri, Configuration conf) throws IOException, URISyntaxException {
      super(uri, new Raw(), conf, "file", false);
    }

    @Override
    public int getUriDefaultPort() {
      return -1;
    }

    @Override
    public boolean isValidName(String name) {
      return true;
    }
  }

  private static final class Raw extends RawLocalFileSystem {
    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      Files.setAttribute(
          pathToFile(path).toPath(), "unix:mode", permission.toShort() & PERMISSION_BITS);
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      FileStatus status = super.getFileStatus(path);
      return new FileStatus(
          status.getLen(),
          status.isDirectory(),
          1,
          status.getBlockSize(),
          status.getModificationTime(),
          status.getPath()) {
        @Override
        public FsPermission getPermission() {
          return FsPermission.valueOf(
              "-" + PosixFilePermissions.toString(posix(path).permissions()));
        }

        @Override
        public String getOwner() {
          return posix(path).owner().getName();
        }

        @Override
        public String getGroup() {
          return posix(path).group().getName();
        }
      };
    }

    @Override
    public FileStatus getFileLinkStatus(Path path) throws IOException {
      return Files.isSymbolicLink(pathToFile(path).toPath())
          ? super.getFileLinkStatus(path)
          : getFileStatus(path);
    }

    private PosixFileAttributes posix(Path path) {
      try {
        return Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
