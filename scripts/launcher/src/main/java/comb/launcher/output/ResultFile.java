package comb.launcher.output;

import comb.launcher.Cleanup;
import comb.launcher.Failure;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The file of {@code -o}. It is written under a hidden name, and renamed when the job succeeds. */
public final class ResultFile {
  private static final String DRAFT = ".comb-draft-";

  final Path path;
  final OutputStream out;
  private final boolean force;
  private final Path draft;
  private final FileChannel channel;
  private final Cleanup cleanup;

  /** Refuses a bad path now, before the job runs. {@code inputs} gives the job's local files. */
  public ResultFile(Path path, boolean force, Supplier<List<Path>> inputs) {
    this.path = path;
    this.force = force;
    try {
      refuseToReplace(inputs);
      draft = path.resolveSibling(DRAFT + UUID.randomUUID());
      removeAbandonedDrafts(draft.toAbsolutePath().getParent());
      channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      cleanup = Cleanup.of(() -> Files.deleteIfExists(draft));
      channel.lock();
      if (Files.exists(path)) {
        // A private file stays private when it is replaced.
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(path));
      }
    } catch (IOException e) {
      throw Failure.of("cannot write " + path, e);
    }
    out = Channels.newOutputStream(channel);
  }

  void publish() {
    try {
      channel.force(false);
      if (force) {
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.move(draft, path);
      }
      channel.close();
    } catch (FileAlreadyExistsException e) {
      throw exists();
    } catch (IOException e) {
      throw Failure.of("cannot write " + path, e);
    }
  }

  void close() {
    cleanup.close();
  }

  private void refuseToReplace(Supplier<List<Path>> inputs) throws IOException {
    if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    if (Files.isRegularFile(path)) {
      for (Path input : inputs.get()) {
        if (Files.isSameFile(input, path)) {
          throw new Failure(path + " is an input of this job; give -o another path");
        }
      }
    }
    if (!Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
      String kind = Files.isDirectory(path) ? "a folder" : "not a regular file";
      throw new Failure(path + " is " + kind + "; give -o the path of a file");
    }
    if (!force) {
      throw exists();
    }
  }

  private Failure exists() {
    return new Failure(
        path + " exists already; give -o another path, or add --force to replace it");
  }

  /** A run that was killed leaves its draft, but not its lock on it. */
  private static void removeAbandonedDrafts(@Nullable Path folder) throws IOException {
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFT + "*-*-*-*-*")) {
      for (Path old : drafts) {
        if (isAbandoned(old)) {
          Files.deleteIfExists(old);
        }
      }
    }
  }

  private static boolean isAbandoned(Path draft) {
    try (FileChannel lock = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      // A draft made this instant may not be locked yet.
      Instant touched = Files.getLastModifiedTime(draft).toInstant();
      return touched.plusSeconds(1).isBefore(Instant.now()) && lock.tryLock() != null;
    } catch (IOException | OverlappingFileLockException notOurs) {
      return false;
    }
  }
}
