package comb.launcher.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Cleanup;
import comb.launcher.Failure;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** The private folder that holds all of Hive's files, and goes when the process ends. */
public final class Workspace {
  private static final String PREFIX = "comb-run-";

  private static volatile @Nullable Workspace current;
  private static volatile boolean holdsHive;

  public final Path folder;
  private final Path log;

  private Workspace() throws IOException {
    folder = Files.createTempDirectory(FailureLog.FOLDER, PREFIX);
    log = folder.resolve("hive.log");
    FileChannel claim =
        FileChannel.open(
            folder.resolve("claim"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    // The system lets go of the lock however the process ends. Locked, the file gets its name.
    claim.lock();
    Files.move(folder.resolve("claim"), folder.resolve("lock"));
    Cleanup.of(
        () -> {
          delete(folder);
          claim.close();
        });
    System.setProperty("comb.workspace", folder.toString());
    System.setProperty("comb.scratch", plainName().resolve("scratch").toString());
    System.setProperty("java.io.tmpdir", folder.toString());
    System.setProperty("derby.system.home", folder.toString());
    System.setProperty("derby.stream.error.file", folder.resolve("derby.log").toString());
    // Unless a warehouse is opened next.
    System.setProperty("comb.metastore", "memory:metastore");
    System.setProperty("comb.tables", folder.resolve("warehouse").toString());
    PrintStream noise = new PrintStream(new FileOutputStream(log.toFile(), true), true, UTF_8);
    System.setOut(noise);
    System.setErr(noise);
    sweep();
  }

  /** Hive escapes a space or the like in its scratch folder's path, and so would work elsewhere. */
  private Path plainName() throws IOException {
    if (folder.toUri().getRawPath().equals(folder.toUri().getPath())) {
      return folder;
    }
    Path link =
        Files.createSymbolicLink(
            Path.of("/tmp", folder.getFileName() + ".link"), folder.toAbsolutePath());
    Cleanup.of(() -> Files.delete(link));
    return link;
  }

  /** The process's one workspace: Hive's settings and caches are global too. */
  public static Workspace open() {
    holdsHive = true;
    return forFiles();
  }

  /** The same, for a job that may run elsewhere. */
  public static synchronized Workspace forFiles() {
    try {
      if (current == null) {
        current = new Workspace();
      }
      return current;
    } catch (IOException e) {
      throw Failure.of("cannot make a working folder in TMPDIR", e);
    }
  }

  /** Whether Hive runs in this process. */
  static boolean isOpen() {
    return holdsHive;
  }

  /** Keeps the log, and names it after the cause. */
  public Failure failure(String cause, Throwable error) {
    error.printStackTrace(System.err);
    try {
      return FailureLog.keep(cause, Files.readAllBytes(log));
    } catch (IOException e) {
      return new Failure(cause);
    }
  }

  /** Removes this user's old logs, and the folders of runs that were killed. */
  private void sweep() throws IOException {
    try (DirectoryStream<Path> entries =
        Files.newDirectoryStream(FailureLog.FOLDER, "comb-{run,failed}-[0-9]*")) {
      for (Path entry : entries) {
        if (!entry.equals(folder) && isAbandoned(entry)) {
          delete(entry);
        }
      }
    }
  }

  private boolean isAbandoned(Path entry) {
    try {
      if (Files.isSymbolicLink(entry) || !Files.getOwner(entry).equals(Files.getOwner(folder))) {
        return false;
      }
      if (entry.getFileName().toString().matches(FailureLog.PREFIX + "\\d+\\.log")) {
        return PathUtils.isOlder(entry, Instant.now().minus(FailureLog.LIFE));
      }
      if (!Files.exists(entry.resolve("lock"))) {
        // Either a run is just starting, or a task made the folder again as its run ended.
        return PathUtils.isOlder(entry, Instant.now().minus(Duration.ofHours(1)));
      }
      try (FileChannel lock = FileChannel.open(entry.resolve("lock"), StandardOpenOption.WRITE)) {
        return lock.tryLock() != null;
      }
    } catch (IOException e) {
      return false;
    }
  }

  /** A task that is still running may add a file at any moment. */
  private static void delete(Path path) {
    for (int attempt = 0; attempt < 5 && Files.exists(path); attempt++) {
      FileUtils.deleteQuietly(path.toFile());
    }
  }
}
