package comb.hive.input;

import comb.common.CodePoints;
import comb.common.CombException;
import comb.files.Contents;
import comb.files.Members;
import comb.script.GivenValues;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that a path, folder or glob stands for, each once, named as the user would write
 * them. Hadoop's own listing skips names that start with an underscore and fails on a colon.
 */
public final class FileFinder {
  private static final Pattern URI_START =
      Pattern.compile("([A-Za-z][\\w+.-]+):(?://([^/]*)|(?=/))");
  static final Pattern SKIPPED =
      Pattern.compile(
          "(?s)\\..*|_(SUCCESS|temporary|logs|metadata|common_metadata)|_(started_|committed_|tmp\\.).*"
              + "|.*(_\\$folder\\$|\\._COPYING_)");

  private final Configuration conf;
  private final Path folder;
  private final @Nullable Path copies;
  private final @Nullable String encoding;
  private final Map<String, InputFile> found = new LinkedHashMap<>();
  private final Set<String> folders = new HashSet<>();

  private NameFilter filter = NameFilter.ALL;

  /** What the path that is being added wants of an archive. */
  private @Nullable String member;

  /**
   * Paths without a scheme are taken from {@code folder}, which has one. If local files were copied
   * to a cluster, {@code copies} is the folder that holds them, each under its absolute path.
   */
  public FileFinder(
      Configuration conf, Path folder, @Nullable Path copies, @Nullable String encoding) {
    this.copies = copies;
    this.conf = conf;
    this.folder = folder;
    this.encoding = Objects.toString(Contents.charset(encoding), null);
  }

  /** Where a session's paths without a scheme start from. */
  public static Path folder(GivenValues given, Configuration conf) throws IOException {
    Path working = FileSystem.get(conf).getWorkingDirectory();
    String folder = given.last("folder");
    return folder == null ? working : locate(folder, working);
  }

  /** What {@code written} means, with no character in it special but a leading scheme. */
  public static Path locate(String written, Path folder) {
    Matcher start = URI_START.matcher(written);
    if (start.lookingAt()) {
      return new Path(start.group(1), start.group(2), "/" + written.substring(start.end()));
    }
    return new Path(
        folder, new Path(null, null, written.startsWith("/") ? "/." + written : "./" + written));
  }

  private Path locate(String written) {
    Path path = locate(written, folder);
    return copies == null || local(path) == null
        ? path
        : locate("." + path.toUri().getPath(), copies);
  }

  public List<InputFile> files() {
    return new ArrayList<>(found.values());
  }

  /** For what is added from now on. */
  public void choose(NameFilter wanted) {
    filter = wanted;
  }

  /** Adds one file, whatever the filter, under a name that is not its path. */
  public void addAs(String name, String written) {
    try {
      Path path = locate(written);
      FileStatus status = status(path);
      if (status == null) {
        throw missing(name, path);
      }
      collect(name, status, true);
    } catch (IOException e) {
      throw InputFile.unreadable(name, e);
    }
  }

  private static CombException missing(String name, Path path) {
    return new CombException(
        "%s: no such file or folder (Hive looked for %s); check the path", name, path);
  }

  /** Adds what {@code written} stands for; it is an error if that is nothing. */
  public void add(String written) {
    try {
      String[] parts = written.split(Members.SEPARATOR, 2);
      if (!addPath(written, null) && (parts.length < 2 || !addPath(parts[0], parts[1]))) {
        throw missing(written, locate(written));
      }
    } catch (IOException | IllegalArgumentException e) {
      throw InputFile.unreadable(written, e);
    }
  }

  private boolean addPath(String written, @Nullable String wantedMember) throws IOException {
    member = wantedMember;
    return (!written.isEmpty() && addIfPresent(written, locate(written), true))
        || addMatches(written);
  }

  private boolean addIfPresent(String name, Path path, boolean isNamed) throws IOException {
    FileStatus status = status(path);
    File local = local(path);
    File above = local == null ? null : local.getParentFile();
    boolean isShut = above != null && above.isDirectory() && !above.canExecute();
    if (status == null && local != null && (isShut || Files.isSymbolicLink(local.toPath()))) {
      throw unreachable(name, local);
    }
    if (status != null && !status.isDirectory() && !isOrdinary(path)) {
      throw new CombException(name + " is a pipe or a device; save the text to a file first");
    }
    if (status != null && isTaken(name, status.isDirectory())) {
      collect(name, status, isNamed);
    }
    return status != null;
  }

  private boolean addMatches(String written) throws IOException {
    boolean matched = false;
    for (String glob : GlobExpander.expand(written)) {
      Matcher start = URI_START.matcher(glob);
      int root = start.lookingAt() ? start.end() : 0;
      matched |= addMatches(glob.substring(0, root), glob.substring(root).split("/", -1), 0);
    }
    return matched;
  }

  /** {@code prefix} is the text that matched the parts before {@code index}. */
  private boolean addMatches(String prefix, String[] parts, int index) throws IOException {
    if (index == parts.length) {
      return !prefix.isEmpty() && addIfPresent(prefix, locate(prefix), false);
    }
    String parent = index == 0 ? prefix : prefix + "/";
    GlobFilter glob = new GlobFilter(parts[index]);
    if (!glob.hasPattern()) {
      return addMatches(parent + parts[index], parts, index + 1);
    }
    boolean asksForSkipped = parts[index].startsWith(".") || parts[index].startsWith("_");
    Predicate<String> wanted =
        name ->
            (asksForSkipped || !SKIPPED.matcher(name).matches())
                && glob.accept(new Path(null, null, "/" + name));
    boolean matched = false;
    for (FileStatus child : children(parent, status(locate(parent)), wanted)) {
      matched |= addMatches(parent + child.getPath().getName(), parts, index + 1);
    }
    return matched;
  }

  private void collect(String name, FileStatus status, boolean isNamed) throws IOException {
    Path path = status.getPath();
    // Symbolic links may lead to a file twice, or back to a folder above them.
    File local = local(path);
    String identity = (local == null ? path.toString() : local.getCanonicalPath()) + "\0" + member;
    if (!status.isDirectory()) {
      found.putIfAbsent(
          identity, new InputFile(name, path, status.getLen(), encoding, member, isNamed));
    } else if (folders.add(identity)) {
      for (FileStatus child : children(name, status, entry -> !SKIPPED.matcher(entry).matches())) {
        String childName = child.getPath().getName();
        if (isTaken(childName, child.isDirectory())
            && (child.isDirectory() || isOrdinary(child.getPath()))) {
          collect(name + (name.endsWith("/") ? "" : "/") + childName, child, false);
        }
      }
    }
  }

  private boolean isTaken(String name, boolean isFolder) {
    return isFolder ? filter.takesFolder(name) : filter.takesFile(name);
  }

  private List<FileStatus> children(
      String name, @Nullable FileStatus parent, Predicate<String> wanted) throws IOException {
    if (parent == null || !parent.isDirectory()) {
      return Collections.emptyList();
    }
    Path path = parent.getPath();
    FileStatus[] children = InputFile.fileSystem(path, conf).listStatus(path);
    File local = local(path);
    // Hadoop leaves out, without a word, what it cannot look at.
    String[] entries = ArrayUtils.nullToEmpty(local == null ? null : local.list());
    for (String entry : entries.length == children.length ? new String[0] : entries) {
      File file = new File(local, entry);
      if (wanted.test(entry) && filter.takesFile(entry) && !file.exists()) {
        throw unreachable(name + (name.isEmpty() || name.endsWith("/") ? "" : "/") + entry, file);
      }
    }
    return Arrays.stream(children)
        .filter(child -> wanted.test(child.getPath().getName()))
        .sorted(Comparator.comparing(child -> child.getPath().getName(), CodePoints::compare))
        .collect(Collectors.toList());
  }

  private static CombException unreachable(String name, File file) {
    if (name.indexOf(0xFFFD) >= 0) {
      return new CombException(name + " has a name that is not UTF-8; rename it");
    }
    return new CombException(
        Files.isSymbolicLink(file.toPath())
            ? "%s is a symbolic link that leads nowhere; mend it, or remove it"
            : "cannot read %s, as its folder cannot be entered; check the folder's permissions",
        name);
  }

  private @Nullable FileStatus status(Path path) throws IOException {
    try {
      return InputFile.fileSystem(path, conf).getFileStatus(path);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  private static boolean isOrdinary(Path path) {
    File local = local(path);
    return local == null || local.isFile();
  }

  static @Nullable File local(Path path) {
    return "file".equals(path.toUri().getScheme()) ? new File(path.toUri().getPath()) : null;
  }
}
