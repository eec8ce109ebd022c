package comb.ratings.blocks;

import static java.util.stream.Collectors.toSet;

import comb.common.CodePoints;
import comb.common.Mergeable;
import comb.common.Packer;
import comb.common.Unpacker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * What was read of the ratings. A task that reads the middle of a file cannot know its line
 * numbers, so bad lines are only noted there. {@link Verdict} judges them where all counts meet.
 */
public final class LineTally implements Mergeable {

  private final List<LineCount> counts = new ArrayList<>();

  public void add(LineCount count) {
    counts.add(count);
  }

  public long lines() {
    return sum(count -> count.lines);
  }

  public long events() {
    return sum(count -> count.events);
  }

  public long badLines() {
    return sum(count -> count.badLines);
  }

  long ratings() {
    return sum(count -> count.ratings);
  }

  /** The first file that lacks a header, and has the shape of one whose columns are unusual. */
  Optional<LineCount> firstSplitOff() {
    Set<String> unusual = counts.stream().map(count -> count.unusualShape).collect(toSet());
    return firstFile(
        count -> !count.guessedShape.isEmpty() && unusual.contains(count.guessedShape));
  }

  /** All the counts of the first file by name that has one which is {@code wanted}. */
  Optional<LineCount> firstFile(Predicate<LineCount> wanted) {
    return counts.stream()
        .filter(wanted)
        .min(Comparator.comparing(count -> count.file, CodePoints::compare))
        .map(this::wholeFile);
  }

  private LineCount wholeFile(LineCount part) {
    LineCount whole = new LineCount(part.file, part.position);
    counts.stream()
        .filter(count -> count.file.equals(part.file))
        .sorted(Comparator.comparingLong(count -> count.position))
        .forEachOrdered(whole::append);
    return whole;
  }

  private long sum(ToLongFunction<LineCount> figure) {
    return counts.stream().mapToLong(figure).sum();
  }

  @Override
  public void write(Packer out) {
    out.unsigned(counts.size());
    counts.forEach(count -> count.write(out));
  }

  @Override
  public void merge(Unpacker in) {
    for (int left = in.count(); left > 0; left--) {
      counts.add(LineCount.read(in));
    }
  }

  @Override
  public long memory() {
    return 256L * counts.size();
  }
}
