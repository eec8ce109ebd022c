package comb.text.link;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text from another project's suite, with the links that it expects, in Comb's spelling. */
record SuiteCase(String text, List<String> expected) {
  private static final Pattern EXAMPLE =
      Pattern.compile("(?ms)^`{32} example[^\\n]*\\n(.*?)^\\.\\n(.*?)^`{32}$");
  private static final Pattern ANCHOR = Pattern.compile("<a href=\"[^\"]*\">(.*?)</a>");
  private static final Pattern PARTS = Pattern.compile("([^/]*://)?([^/?#]*@)?([^/?#]*)(.*)");

  /** A case is a line, then its link on the next line unless the whole line is the link. */
  static List<SuiteCase> linkifyLinks(Path file) throws IOException {
    List<String> lines = withoutComments(file);
    List<SuiteCase> cases = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      String text = lines.get(index);
      if (!text.isEmpty()) {
        String next = ++index < lines.size() ? lines.get(index) : "";
        cases.add(new SuiteCase(text, List.of(normalise(next.isEmpty() ? text : next))));
      }
    }
    return cases;
  }

  static List<SuiteCase> linkifyNotLinks(Path file) throws IOException {
    return withoutComments(file).stream()
        .filter(line -> !line.isEmpty())
        .map(line -> new SuiteCase(line, List.of()))
        .toList();
  }

  /** The examples under a heading. Each expects the labels of the anchors in its HTML. */
  static List<SuiteCase> markdown(Path file, String heading) throws IOException {
    String section = Files.readString(file).split(Pattern.quote("\n## " + heading + "\n"))[1];
    return EXAMPLE
        .matcher(section.substring(0, section.indexOf("\n## ")))
        .results()
        .map(example -> new SuiteCase(example.group(1).strip(), labels(example.group(2))))
        .toList();
  }

  private static List<String> labels(String html) {
    return ANCHOR
        .matcher(html)
        .results()
        .map(anchor -> normalise(anchor.group(1).replace("&amp;", "&")))
        .toList();
  }

  /** A percent sign opens a comment only at the start or after a space; URLs have them too. */
  private static List<String> withoutComments(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .map(line -> line.replaceFirst("(^|\\s)%.*", "").strip())
        .toList();
  }

  private static String normalise(String link) {
    Matcher parts = PARTS.matcher(link.replaceFirst("(?i)^mailto:", ""));
    return parts.replaceFirst("$1").toLowerCase(Locale.ROOT)
        + parts.replaceFirst("$2")
        + parts.replaceFirst("$3").toLowerCase(Locale.ROOT)
        + parts.replaceFirst("$4");
  }
}
