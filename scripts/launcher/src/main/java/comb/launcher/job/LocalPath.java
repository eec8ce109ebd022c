package comb.launcher.job;

import comb.files.Members;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A local path, cut into the part that is written out in full and the glob after it, if any. */
public record LocalPath(String fixed, String glob) {
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

  public static LocalPath of(String written) {
    String text = written.replaceFirst("^file:(//[^/]*)?", "");
    if (!Files.exists(Path.of(text))
        && text.contains(Members.SEPARATOR)
        && !Files.isDirectory(Path.of(text.substring(0, text.indexOf(Members.SEPARATOR) + 1)))) {
      // What follows is inside an archive.
      text = text.substring(0, text.indexOf(Members.SEPARATOR));
    }
    Matcher wildcard = WILDCARD.matcher(text);
    boolean isGlob = !Files.exists(Path.of(text)) && wildcard.find();
    int cut = isGlob ? text.lastIndexOf('/', wildcard.start()) + 1 : text.length();
    return new LocalPath(text.substring(0, cut), text.substring(cut));
  }

  public boolean isGlob() {
    return !glob.isEmpty();
  }

  public Path root() {
    return Path.of(fixed).toAbsolutePath().normalize();
  }
}
