package comb.text.regex;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import comb.text.unicode.Utf8;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;

/** Runs a framed regex with RE2/J, which is slow but takes any regex and says where it matched. */
final class Re2Search {
  // Each search for a span can read the rest of the line, as with a.*b|a. Highlighting stops after
  // this much work, to keep the time linear.
  private static final long READS_PER_LINE = 1_000_000;
  private static final long READS_PER_CHARACTER = 64;

  private final Expression framed;
  private final Alphabet alphabet;

  /** A pattern pools its own working state without locks, so threads get a copy each. */
  private final Queue<Pattern> idlePatterns = new ConcurrentLinkedQueue<>();

  Re2Search(Expression framed, Alphabet alphabet) {
    this.framed = framed;
    this.alphabet = alphabet;
  }

  boolean isIn(byte[] text, int start, int end) {
    Pattern pattern = borrow();
    boolean found = pattern.matcher(new StandInLine(alphabet, text, start, end)).find();
    idlePatterns.add(pattern);
    return found;
  }

  int[] spans(byte[] text, int start, int end) {
    StandInLine line = new StandInLine(alphabet, text, start, end);
    long mostReads = READS_PER_LINE + READS_PER_CHARACTER * line.length();
    Pattern pattern = borrow();
    Matcher matcher = pattern.matcher(line);
    // The opening line feed and the frame's first character cancel out, so a match's start is
    // also the number of the line's characters before the span.
    IntStream.Builder bounds = IntStream.builder();
    for (int from = 0; line.reads() < mostReads && matcher.find(from); ) {
      int spanStart = matcher.start();
      int spanEnd = matcher.end() - 2;
      if (spanStart < spanEnd) {
        bounds.add(spanStart).add(spanEnd);
      }
      from = Math.max(spanEnd, spanStart + 1);
    }
    idlePatterns.add(pattern);
    return toByteOffsets(bounds.build().toArray(), text, start, end);
  }

  private static int[] toByteOffsets(int[] bounds, byte[] text, int start, int end) {
    int at = start;
    int characters = 0;
    for (int i = 0; i < bounds.length; i++) {
      for (; characters < bounds[i]; characters++) {
        at = Utf8.endOf(text, at, end);
      }
      bounds[i] = at;
    }
    return bounds;
  }

  private Pattern borrow() {
    Pattern idle = idlePatterns.poll();
    return idle != null ? idle : Pattern.compile(Re2Syntax.of(framed, alphabet));
  }
}
