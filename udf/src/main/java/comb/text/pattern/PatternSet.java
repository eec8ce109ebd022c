package comb.text.pattern;

import comb.common.Bytes;
import comb.text.regex.SpanFinder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lines of UTF-8 text that hold each of many patterns. Threads may share one set.
 *
 * <p>A line ends at LF or CRLF, and its end is no part of it. A byte that is not valid UTF-8 counts
 * as one character that is no word character, and that only {@code .} and negated classes match.
 */
public final class PatternSet {
  /** In place of a pattern's index. */
  public static final int ANY = -1;

  private static final Comparator<int[]> EARLIEST_AND_LONGEST =
      Comparator.<int[]>comparingInt(span -> span[0]).thenComparingInt(span -> -span[1]);

  /** Receives the results of a scan. */
  public interface Listener {
    /**
     * Line number {@code line}, from 0 within the text, holds a pattern. Without its line end, the
     * line is {@code [start, end)} of the text's array.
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
   * Reports each pattern that each line of the text holds, once. Lines come in order, and a line's
   * patterns in no set order. The last line needs no line end.
   *
   * @return the number of lines
   */
  public int scan(Bytes text, Listener matches) {
    return scan(text, true, matches);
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
   * Adds to {@code counts[pattern]} the number of lines of the text that hold it.
   *
   * @return the number of lines
   */
  public int count(Bytes text, long[] counts) {
    return scan(text, false, (pattern, line, start, end) -> counts[pattern]++);
  }

  /**
   * Where a pattern, or {@link #ANY}, stands in a line that is given without its end. Of two
   * matches that overlap, the earlier counts, and else the longer.
   *
   * @param isExact false lets a slow regex give up, and take the first of its alternatives
   * @return offsets into the line's array as start, end, start, end: ascending, none empty
   */
  public int[] spans(int pattern, boolean isExact, Bytes line) {
    List<SpanFinder> finders = new ArrayList<>();
    IntConsumer use =
        each -> finders.add(plan.spans(each, isExact, line.array, line.from, line.to));
    if (pattern == ANY) {
      scan(line, false, (each, number, start, end) -> use.accept(each));
    } else {
      use.accept(pattern);
    }
    int[][] coming = finders.stream().map(finder -> finder.next(line.from)).toArray(int[][]::new);
    IntStream.Builder edges = IntStream.builder();
    for (int[] span = first(coming); span != null; span = first(coming)) {
      edges.add(span[0]).add(span[1]);
      for (int i = 0; i < coming.length; i++) {
        if (coming[i] != null && coming[i][0] < span[1]) {
          coming[i] = finders.get(i).next(span[1]);
        }
      }
    }
    return edges.build().toArray();
  }

  private static int @Nullable [] first(int[][] spans) {
    return Arrays.stream(spans).filter(Objects::nonNull).min(EARLIEST_AND_LONGEST).orElse(null);
  }
}
