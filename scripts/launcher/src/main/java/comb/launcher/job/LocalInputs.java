package comb.launcher.job;

import comb.launcher.Failure;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The local files that a job may read, which -o must spare and EMR must be sent. It errs towards
 * more: which of them are read is for the script to decide.
 */
public final class LocalInputs {
  private static final Pattern REMOTE = Pattern.compile("(?!file:)[A-Za-z][\\w+.-]+:/");

  private LocalInputs() {}

  public static boolean isLocal(String written) {
    return !REMOTE.matcher(written).lookingAt();
  }

  /** Absolute paths of the regular files that a file, a folder or a glob leads to. */
  public static List<Path> files(String written) {
    if (!isLocal(written)) {
      return List.of();
    }
    LocalPath local = LocalPath.of(written);
    Path root = local.root();
    boolean isGlob = local.isGlob();
    String rest = local.glob().replace("[^", "[!").replaceFirst("/+$", "");
    try {
      PathMatcher matcher =
          FileSystems.getDefault().getPathMatcher("glob:" + (isGlob ? rest : "**"));
      return walk(root, path -> !isGlob || leadsThrough(root.relativize(path), matcher));
    } catch (IOException e) {
      throw Failure.of("cannot read " + written, e);
    } catch (IllegalArgumentException badGlob) {
      return List.of();
    }
  }

  private static boolean leadsThrough(@Nullable Path path, PathMatcher matcher) {
    return path != null && (matcher.matches(path) || leadsThrough(path.getParent(), matcher));
  }

  private static List<Path> walk(Path root, Predicate<Path> wanted) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && wanted.test(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof AccessDeniedException && wanted.test(file)) {
              throw e;
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return files;
  }
}
