package comb.text;

import comb.common.ByteScanner;
import comb.common.Bytes;
import comb.text.pattern.PatternSet;
import java.util.BitSet;

/**
 * Which lines a search gives. Only {@link #EACH} tells patterns apart; the others report pattern 0.
 */
public enum Selection {
  /** A line once for each pattern that it holds. */
  EACH,
  /** A line once, if it holds any. */
  ANY,
  /** The lines that hold none. */
  NONE;

  /** As {@link PatternSet#scan}. */
  int scan(PatternSet set, Bytes text, PatternSet.Listener selected) {
    if (this == EACH) {
      return set.scan(text, selected);
    }
    BitSet holding = new BitSet();
    int lines =
        set.scan(
            text,
            (pattern, line, start, end) -> {
              if (this == ANY && !holding.get(line)) {
                selected.found(0, line, start, end);
              }
              holding.set(line);
            });
    ByteScanner scanner = new ByteScanner(text.array);
    for (int line = 0, start = text.from; this == NONE && line < lines; line++) {
      int feed = scanner.findLineFeed(start, text.to);
      if (!holding.get(line)) {
        selected.found(0, line, start, scanner.lineEnd(start, feed, text.to));
      }
      start = feed + 1;
    }
    return lines;
  }
}
