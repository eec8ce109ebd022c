package comb.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Slices;
import comb.common.Unpacker;
import comb.common.Workers;
import comb.text.pattern.PatternSet;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The matching lines of some text. They travel packed, a value for each pattern, until they are
 * sorted.
 */
public final class Matches {
  private static final String KIND = "a pack of matching lines";
  private static final String COUNT = "a count of matching lines";

  /** Noncharacters, which are for a program's own use: they open and close a highlight. */
  private static final byte[][] MARKS = {"\uFDD0".getBytes(UTF_8), "\uFDD1".getBytes(UTF_8)};

  /** For each pattern that is found, its matches: line after line. */
  public final Map<Integer, List<Match>> byPattern = new TreeMap<>();

  /** All the lines of the text, matching or not. */
  public final int lines;

  private final PatternSet set;
  private final Selection selection;
  private final Listing listing;
  private final byte[] text;

  /** A line that is selected, or for {@link Listing#PARTS} a part of one. */
  public static final class Match {
    private final int pattern;
    private final int start;
    private final int end;
    public int linesAbove;

    private Match(int pattern, int linesAbove, int start, int end) {
      this.pattern = pattern;
      this.linesAbove = linesAbove;
      this.start = start;
      this.end = end;
    }
  }

  /** Takes a packed line. */
  public interface Reader<E extends Exception> {
    void line(long linesAbove, Bytes text) throws E;
  }

  /** Searches the text's slices at once, and then numbers their lines through. */
  Matches(PatternSet set, Selection selection, Listing listing, Bytes whole, Workers workers) {
    this.set = set;
    this.selection = selection;
    this.listing = listing;
    text = whole.array;
    List<Bytes> slices = Slices.of(whole);
    Match[][] found = new Match[slices.size()][];
    int[] linesIn = new int[slices.size()];
    workers.forEach(
        slices.size(),
        (worker, slice) -> {
          List<Match> own = new ArrayList<>();
          linesIn[slice] = selection.scan(set, slices.get(slice), addingTo(own));
          found[slice] = own.toArray(new Match[0]);
        });
    int above = 0;
    for (int slice = 0; slice < found.length; slice++) {
      for (Match match : found[slice]) {
        match.linesAbove += above;
        byPattern.computeIfAbsent(match.pattern, pattern -> new ArrayList<>()).add(match);
      }
      above += linesIn[slice];
    }
    lines = above;
  }

  public Bytes shown(Match match) {
    Bytes line = new Bytes(text, match.start, match.end);
    return listing == Listing.MARKED ? marked(match.pattern, line) : line;
  }

  public byte[] pack(List<Match> matches) {
    Packer out = new Packer(matches.stream().mapToInt(match -> match.end - match.start + 4).sum());
    for (Match match : matches) {
      out.unsigned(match.linesAbove).bytes(shown(match));
    }
    return out.finish(KIND);
  }

  public static byte[] packCount(long matches) {
    return new Packer().unsigned(matches).finish(COUNT);
  }

  public static long unpackCount(Bytes packed) {
    return new Unpacker(packed, COUNT).unsigned();
  }

  public static <E extends Exception> void unpack(Bytes packed, Reader<E> reader) throws E {
    for (Unpacker in = new Unpacker(packed, KIND); in.hasMore(); ) {
      reader.line(in.unsigned(), in.bytes());
    }
  }

  private Bytes marked(int pattern, Bytes line) {
    ByteArrayOutputStream marked = new ByteArrayOutputStream();
    int[] edges = spans(pattern, false, line);
    int copied = line.from;
    for (int i = 0; i < edges.length; i++) {
      marked.write(text, copied, edges[i] - copied);
      marked.write(MARKS[i % 2], 0, MARKS[i % 2].length);
      copied = edges[i];
    }
    marked.write(text, copied, line.to - copied);
    return new Bytes(marked.toByteArray());
  }

  private int[] spans(int pattern, boolean isExact, Bytes line) {
    return set.spans(selection == Selection.EACH ? pattern : PatternSet.ANY, isExact, line);
  }

  private PatternSet.Listener addingTo(List<Match> found) {
    if (listing != Listing.PARTS) {
      return (pattern, line, start, end) -> found.add(new Match(pattern, line, start, end));
    }
    return (pattern, line, start, end) -> {
      int[] edges = spans(pattern, true, new Bytes(text, start, end));
      for (int i = 0; i < edges.length; i += 2) {
        found.add(new Match(pattern, line, edges[i], edges[i + 1]));
      }
    };
  }
}
