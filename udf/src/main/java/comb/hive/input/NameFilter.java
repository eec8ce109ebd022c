package comb.hive.input;

import comb.common.CombException;
import comb.script.GivenValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.fs.GlobPattern;

/**
 * Chooses files and folders by their names, as GNU grep's --include, --exclude and --exclude-dir
 * do.
 */
public final class NameFilter {
  public static final NameFilter ALL = new NameFilter(variable -> Collections.emptyList());

  private final List<GlobPattern> files = new ArrayList<>();
  private final List<Boolean> verdicts = new ArrayList<>();
  private final List<GlobPattern> folders = new ArrayList<>();

  /** {@code given} has the values of each variable. */
  public NameFilter(Function<String, List<String>> given) {
    GivenValues.inTurns(given, "include", "exclude", this::add);
    given.apply("exclude_dir").forEach(folder -> folders.add(glob(folder.replaceFirst("/+$", ""))));
  }

  private void add(String text, boolean includes) {
    files.add(glob(text));
    verdicts.add(includes);
  }

  /** The last glob that matches decides. If none does, the first one's opposite holds. */
  public boolean takesFile(String name) {
    for (int i = files.size() - 1; i >= 0; i--) {
      if (matches(files.get(i), name)) {
        return verdicts.get(i);
      }
    }
    return verdicts.isEmpty() || !verdicts.get(0);
  }

  public boolean takesFolder(String name) {
    return folders.stream().noneMatch(glob -> matches(glob, name.replaceFirst("/+$", "")));
  }

  /** The whole name, or what follows any slash in it. */
  private static boolean matches(GlobPattern glob, String name) {
    int slash = name.indexOf('/');
    return glob.matches(name) || (slash >= 0 && matches(glob, name.substring(slash + 1)));
  }

  private static GlobPattern glob(String text) {
    try {
      return new GlobPattern(text);
    } catch (RuntimeException e) {
      throw new CombException(
          CombException.quote(text)
              + " is no glob; close its brackets, or write a backslash before them");
    }
  }
}
