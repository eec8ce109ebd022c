package comb.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import comb.common.CombException;
import comb.common.Slices;
import comb.common.Workers;
import comb.text.pattern.PatternSet;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Searches chunks of files for a {@link PatternSet}, on every core. */
public final class Grep {
  public final List<String> patterns;
  public final PatternSet set;
  private final Workers workers;
  private final boolean hasWidePattern;

  public Grep(
      List<String> given, boolean ignoreCase, boolean wholeWords, boolean regex, Workers workers) {
    this.workers = workers;
    patterns = distinct(given);
    if (patterns.stream().anyMatch(pattern -> pattern.contains("\n"))) {
      throw new CombException(
          "a pattern cannot hold a line end; give each line as a pattern of its own");
    }
    set = PatternSet.compile(patterns, ignoreCase, wholeWords, regex);
    hasWidePattern =
        patterns.stream().anyMatch(pattern -> pattern.chars().anyMatch(each -> each > 127));
  }

  /** A pattern that is given twice counts once. */
  public static List<String> distinct(List<String> patterns) {
    return new ArrayList<>(new LinkedHashSet<>(patterns));
  }

  /** Stops the search if a pattern could miss because the file is in another charset. */
  public void checkEncoding(String file, Bytes text) {
    if (hasWidePattern) {
      List<Bytes> slices = Slices.of(text);
      workers.forEach(
          slices.size(),
          (worker, index) -> {
            if (!isUtf8(slices.get(index))) {
              throw new CombException(
                  file
                      + " is not UTF-8, so a pattern with non-ASCII letters could miss;"
                      + " name its charset, as in --encoding windows-1252");
            }
          });
    }
  }

  /** One array of counts by pattern for each thread; they add up to the whole. */
  public long[][] newCounts() {
    return new long[workers.count()][patterns.size()];
  }

  /** Adds to {@code counts}, and gives the number of lines. */
  public long count(Bytes text, long[][] counts) {
    List<Bytes> slices = Slices.of(text);
    AtomicLong lines = new AtomicLong();
    workers.forEach(
        slices.size(),
        (worker, index) -> {
          Bytes slice = slices.get(index);
          lines.addAndGet(set.count(slice.array, slice.from, slice.to, counts[worker]));
        });
    return lines.get();
  }

  public Matches find(Bytes text) {
    List<Bytes> slices = Slices.of(text);
    Matches[] found = new Matches[slices.size()];
    workers.forEach(
        slices.size(), (worker, index) -> found[index] = new Matches(set, slices.get(index)));
    return new Matches(set, text, found);
  }

  private static boolean isUtf8(Bytes text) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer bytes = ByteBuffer.wrap(text.array, text.from, text.length());
    char[] ignored = new char[8192];
    CoderResult result;
    do {
      result = decoder.decode(bytes, CharBuffer.wrap(ignored), true);
    } while (result.isOverflow());
    return !result.isError();
  }
}
