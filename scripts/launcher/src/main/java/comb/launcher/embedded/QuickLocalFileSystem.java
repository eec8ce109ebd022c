package comb.launcher.embedded;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * Local files without checksum files beside them. Lacking its native library, Hadoop also starts a
 * chmod or an ls for each file that it makes or looks at: hundreds in a job.
 */
public final class QuickLocalFileSystem extends LocalFileSystem {
  private static final int PERMISSION_BITS = 0777;

  public QuickLocalFileSystem() {
    super(new Raw());
    setWriteChecksum(false);
    setVerifyChecksum(false);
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

    private PosixFileAttributes posix(Path path) {
      try {
        return Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
