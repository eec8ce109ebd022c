package comb.text.pattern;

import comb.common.Bytes;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Finds the lines of UTF-8 text that hold each of many patterns. Threads may share one set.
 *
 * <p>A line ends at LF or CRLF, and its end is no part of it. A byte that is not valid UTF-8 counts
 * as one character that is no word character, and that only {@code .} and negated classes match.
 */
public final class PatternSet {
  /** Receives the results of a scan. */
  public interface Listener {
    /**
     * Line number {@code line}, from 0 within the range, holds a pattern. Without its line end, the
     * line is {@code text[start, end)}.
     */
    void found(int pattern, int line, int start, int end);
  }

  private final SearchPlan plan;

  /** A scanner's size follows the number of patterns, so a call borrows one. */
  private final Queue<LineScanner> idleScanners = new ConcurrentLinkedQueue<>();

  private PatternSet(SearchPlan plan) {
    this.plan = plan;
  }

  /**
   * Prepares a search for patterns that hold no line feed. Results name them by their index.
   *
   * @param ignoreCase compare by Unicode's simple case folding
   * @param wholeWords count a match only if no letter, digit or underscore is next to it
   * @param regex read the patterns as RE2 syntax, not as literal text
   * @throws comb.common.CombException if a regex is bad, or the patterns pass a limit
   */
  public static PatternSet compile(
      List<String> patterns, boolean ignoreCase, boolean wholeWords, boolean regex) {
    Limits.checkPatterns(patterns, regex);
    return new PatternSet(new SearchPlan(patterns, ignoreCase, wholeWords, regex));
  }

  /** Whether a regex treats some non-ASCII characters otherwise than others. */
  public boolean tellsWideCharactersApart() {
    return plan.tellsWideCharactersApart();
  }

  /**
   * Reports each pattern that each line of {@code text[from, to)} holds, once. Lines come in order,
   * and a line's patterns in no set order. The last line needs no line end.
   *
   * @return the number of lines
   */
  public int scan(byte[] text, int from, int to, Listener matches) {
    return scan(new Bytes(text, from, to), true, matches);
  }

  private int scan(Bytes text, boolean wantsEdges, Listener matches) {
    LineScanner idle = idleScanners.poll();
    LineScanner scanner = idle == null ? new LineScanner(plan) : idle;
    try {
      return scanner.scan(text, wantsEdges, matches);
    } finally {
      idleScanners.add(scanner);
    }
  }

  /**
   * Adds to {@code counts[pattern]} the number of lines of {@code text[from, to)} that hold it.
   *
   * @return the number of lines
   */
  public int count(byte[] text, int from, int to, long[] counts) {
    return scan(new Bytes(text, from, to), false, (pattern, line, start, end) -> counts[pattern]++);
  }

  /**
   * Where a pattern stands in the line {@code text[start, end)}, given without its line end.
   *
   * @return offsets into {@code text} as start, end, start, end: ascending, none empty or
   *     overlapping
   */
  public int[] spans(int pattern, byte[] text, int start, int end) {
    return plan.spans(pattern, text, start, end);
  }
}
