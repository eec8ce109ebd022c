package comb.text;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Decoding;
import comb.common.Slices;
import comb.common.Workers;
import comb.text.pattern.PatternSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Searches chunks of files for a {@link PatternSet}, on every core. */
public final class Grep {
  public final List<String> patterns;
  private final PatternSet set;
  private final Workers workers;
  private final boolean needsUtf8;

  public Grep(
      List<String> given, boolean ignoreCase, boolean wholeWords, boolean regex, Workers workers) {
    this.workers = workers;
    patterns = distinct(given);
    if (patterns.stream().anyMatch(pattern -> pattern.contains("\n"))) {
      throw new CombException(
          "a pattern cannot hold a line end; give each line as a pattern of its own");
    }
    set = PatternSet.compile(patterns, ignoreCase, wholeWords, regex);
    needsUtf8 =
        wholeWords
            || set.tellsWideCharactersApart()
            || patterns.stream().anyMatch(pattern -> pattern.chars().anyMatch(each -> each > 127));
  }

  /** A pattern that is given twice counts once. */
  public static List<String> distinct(List<String> patterns) {
    return new ArrayList<>(new LinkedHashSet<>(patterns));
  }

  /** Stops the search if a pattern could go wrong because the file is in another charset. */
  public void checkEncoding(String file, Bytes text) {
    if (needsUtf8) {
      List<Bytes> slices = Slices.of(text);
      workers.forEach(
          slices.size(),
          (worker, index) -> {
            if (!Decoding.isUtf8(slices.get(index))) {
              throw new CombException(
                  "%s is not UTF-8, so -w or a pattern with non-ASCII letters could go wrong;"
                      + " name its charset, as in --encoding windows-1252",
                  file);
            }
          });
    }
  }

  /** One array of counts by pattern for each thread; they add up to the whole. */
  public long[][] newCounts() {
    return new long[workers.count()][patterns.size()];
  }

  /** Adds to {@code counts}, and gives the number of lines. */
  public long count(Bytes text, Selection selection, long[][] counts) {
    List<Bytes> slices = Slices.of(text);
    AtomicLong lines = new AtomicLong();
    workers.forEach(
        slices.size(),
        (worker, index) -> {
          Bytes slice = slices.get(index);
          long[] own = counts[worker];
          lines.addAndGet(
              selection == Selection.EACH
                  ? set.count(slice, own)
                  : selection.scan(set, slice, (pattern, line, start, end) -> own[pattern]++));
        });
    return lines.get();
  }

  public Matches find(Bytes text, Selection selection, Listing listing) {
    return new Matches(set, selection, listing, text, workers);
  }
}
