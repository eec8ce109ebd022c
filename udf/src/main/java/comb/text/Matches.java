package comb.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.Bytes;
import comb.common.Packer;
import comb.common.Unpacker;
import comb.text.pattern.PatternSet;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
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

  private final PatternSet set;
  private final Selection selection;
  private final byte[] text;

  /** For each match its pattern; and in {@link #places} its line from 0, its start and its end. */
  private int[] patterns = new int[16];

  private int[] places = new int[3 * 16];
  private int size;
  private int lines;

  /** Takes a packed line. */
  public interface Reader<E extends Exception> {
    void line(long linesAbove, Bytes text) throws E;
  }

  /** Searches the text. */
  Matches(PatternSet set, Selection selection, Bytes whole, Listing listing) {
    this.set = set;
    this.selection = selection;
    text = whole.array;
    lines = selection.scan(set, whole, listing == Listing.PARTS ? this::addParts : this::add);
  }

  /** Joins the matches of the text's slices. */
  Matches(PatternSet set, Selection selection, Bytes whole, Matches[] slices) {
    this.set = set;
    this.selection = selection;
    text = whole.array;
    for (Matches slice : slices) {
      for (int i = 0; i < slice.size; i++) {
        add(
            slice.patterns[i],
            lines + slice.places[3 * i],
            slice.places[3 * i + 1],
            slice.places[3 * i + 2]);
      }
      lines += slice.lines;
    }
  }

  /** All the lines of the text, matching or not. */
  public int lines() {
    return lines;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** For each pattern that is found, its matches: line after line. */
  public Map<Integer, List<Integer>> byPattern() {
    Map<Integer, List<Integer>> groups = new TreeMap<>();
    for (int match = 0; match < size; match++) {
      groups.computeIfAbsent(patterns[match], pattern -> new ArrayList<>()).add(match);
    }
    return groups;
  }

  public int linesAbove(int match) {
    return places[3 * match];
  }

  public Bytes line(int match) {
    return new Bytes(text, places[3 * match + 1], places[3 * match + 2]);
  }

  public Bytes shown(int match, boolean highlight) {
    return highlight ? marked(match) : line(match);
  }

  public byte[] pack(List<Integer> matches, boolean highlight) {
    Packer out = new Packer(matches.stream().mapToInt(match -> line(match).length() + 4).sum());
    for (int match : matches) {
      Bytes line = shown(match, highlight);
      out.unsigned(linesAbove(match)).bytes(line.array, line.from, line.to);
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

  private Bytes marked(int match) {
    Bytes line = line(match);
    ByteArrayOutputStream marked = new ByteArrayOutputStream();
    int[] edges = spans(patterns[match], false, line);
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

  private void addParts(int pattern, int line, int start, int end) {
    int[] edges = spans(pattern, true, new Bytes(text, start, end));
    for (int i = 0; i < edges.length; i += 2) {
      add(pattern, line, edges[i], edges[i + 1]);
    }
  }

  private void add(int pattern, int line, int start, int end) {
    if (size == patterns.length) {
      patterns = Arrays.copyOf(patterns, 2 * size);
      places = Arrays.copyOf(places, 6 * size);
    }
    places[3 * size] = line;
    places[3 * size + 1] = start;
    places[3 * size + 2] = end;
    patterns[size++] = pattern;
  }
}
