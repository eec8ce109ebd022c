package comb.text.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import comb.common.Bytes;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks a pattern set against java.util.regex, run on each line for each pattern. */
public final class Reference {
  private static final String WORD = "[\\p{IsAlphabetic}\\p{IsDigit}_]";

  private record Hit(int line, int pattern, int start, int end) {}

  private final List<Pattern> patterns = new ArrayList<>();

  public Reference(List<String> javaRegexes, boolean ignoreCase, boolean wholeWords) {
    int flags = Pattern.UNIX_LINES | Pattern.UNICODE_CASE;
    for (String regex : javaRegexes) {
      String source = wholeWords ? "(?<!" + WORD + ")(?:" + regex + ")(?!" + WORD + ")" : regex;
      patterns.add(Pattern.compile(source, flags | (ignoreCase ? Pattern.CASE_INSENSITIVE : 0)));
    }
  }

  public static String randomText(Random random, List<String> pieces, int length) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) {
      text.append(pick(random, pieces));
    }
    return text.toString();
  }

  public static <T> T pick(Random random, List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** UTF-8, except that the control characters 1 and 2 become the stray bytes FF and E2. */
  public static byte[] bytes(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (bytes[i] == 1 ? 0xFF : bytes[i] == 2 ? 0xE2 : bytes[i]);
    }
    return bytes;
  }

  /** Sets the text between bytes that would change the results if they were read. */
  public void check(PatternSet set, String text, boolean withSpans, String description) {
    ByteArrayOutputStream padded = new ByteArrayOutputStream();
    padded.writeBytes(bytes("a\r"));
    int from = padded.size();
    padded.writeBytes(bytes(text));
    int to = padded.size();
    padded.writeBytes(bytes(text.endsWith("\r") ? "\n" : "a"));
    byte[] bytes = padded.toByteArray();

    List<Hit> expected = new ArrayList<>();
    long[] expectedCounts = new long[patterns.size()];
    int lines = 0;
    int start = from;
    for (String ended : text.isEmpty() ? new String[0] : text.split("(?<=\n)")) {
      String line = ended.replaceFirst("\r?\n\\z", "");
      int end = start + bytes(line).length;
      for (int pattern = 0; pattern < patterns.size(); pattern++) {
        if (patterns.get(pattern).matcher(line).find()) {
          expected.add(new Hit(lines, pattern, start, end));
          expectedCounts[pattern]++;
        }
        if (withSpans) {
          assertThat(set.spans(pattern, false, new Bytes(bytes, start, end)))
              .as("spans of pattern %d in '%s', %s", pattern, line, description)
              .isEqualTo(spans(pattern, line, start));
        }
      }
      start += bytes(ended).length;
      lines++;
    }

    List<Hit> found = new ArrayList<>();
    int scanned =
        set.scan(
            new Bytes(bytes, from, to),
            (pattern, line, a, b) -> found.add(new Hit(line, pattern, a, b)));
    assertThat(found).as(description).isSortedAccordingTo(Comparator.comparingInt(Hit::line));
    found.sort(Comparator.comparingInt(Hit::line).thenComparingInt(Hit::pattern));
    assertThat(found).as(description).isEqualTo(expected);
    long[] counts = new long[patterns.size()];
    assertThat(set.count(new Bytes(bytes, from, to), counts))
        .as(description)
        .isEqualTo(scanned)
        .isEqualTo(lines);
    assertThat(counts).as(description).isEqualTo(expectedCounts);
  }

  private int[] spans(int pattern, String line, int start) {
    int[] spans = new int[2 * line.length()];
    int count = 0;
    for (Matcher match = patterns.get(pattern).matcher(line); match.find(); ) {
      if (match.start() < match.end()) {
        spans[count++] = start + bytes(line.substring(0, match.start())).length;
        spans[count++] = start + bytes(line.substring(0, match.end())).length;
      }
    }
    return Arrays.copyOf(spans, count);
  }
}
