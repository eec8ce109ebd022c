package comb.launcher.output;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Counts of users by their ratings of two items. Both axes have the same steps. */
final class RatingGrid {
  /** Ratings with more levels than this are counted in bands. */
  private static final int MOST_LEVELS = 12;

  /** Backgrounds from a terminal's 256 colours: pale to deep blue. */
  private static final int[] SHADES = {195, 153, 111, 69, 26, 19};

  private final List<Cell> cells;

  /** The lowest rating of each row and column. */
  private final List<BigDecimal> steps;

  private final boolean banded;

  private record Cell(BigDecimal rating, BigDecimal other, long users) {}

  /** The JSON is an array, not empty, of rating, similar_rating and users. */
  RatingGrid(Nested grid) {
    cells = grid.parts().stream().map(struct -> cell((List<?>) struct)).toList();
    TreeSet<BigDecimal> levels = new TreeSet<>();
    cells.forEach(cell -> Collections.addAll(levels, cell.rating, cell.other));
    banded = levels.size() > MOST_LEVELS;
    steps = banded ? bands(levels.first(), levels.last()) : List.copyOf(levels);
  }

  String draw(boolean shades) {
    long[][] counts = new long[steps.size()][steps.size()];
    cells.forEach(cell -> counts[stepOf(cell.rating)][stepOf(cell.other)] += cell.users);
    long most = Arrays.stream(counts).flatMapToLong(Arrays::stream).max().orElseThrow();
    List<String> labels =
        steps.stream()
            .map(step -> step.stripTrailingZeros().toPlainString() + (banded ? "+" : ""))
            .toList();
    int width =
        Math.max(
            Long.toString(most).length(),
            labels.stream().mapToInt(String::length).max().orElseThrow());
    String form = " %" + width + "s ";
    StringBuilder text = new StringBuilder(form.formatted(""));
    labels.forEach(label -> text.append(form.formatted(label)));
    for (int row = steps.size() - 1; row >= 0; row--) {
      text.append('\n').append(form.formatted(labels.get(row)));
      for (long count : counts[row]) {
        String cell = form.formatted(count == 0 ? "." : count);
        text.append(shades && count > 0 ? shaded(cell, (double) count / most) : cell);
      }
    }
    return text.toString().replaceAll("(?m) +$", "") + "\n";
  }

  private int stepOf(BigDecimal rating) {
    int found = Collections.binarySearch(steps, rating);
    return found >= 0 ? found : -found - 2;
  }

  private static String shaded(String cell, double share) {
    int shade = (int) Math.ceil(share * SHADES.length) - 1;
    int ink = shade < SHADES.length / 2 ? 16 : 231;
    return "\033[38;5;%s;48;5;%sm%s\033[0m".formatted(ink, SHADES[shade], cell);
  }

  /** As narrow as fit, and 1, 2 or 5 times a power of ten wide. */
  private static List<BigDecimal> bands(BigDecimal lowest, BigDecimal highest) {
    for (int size = 0; ; size++) {
      BigDecimal width = BigDecimal.valueOf(new int[] {1, 2, 5}[size % 3], 6 - size / 3);
      BigDecimal first = lowest.divide(width, 0, RoundingMode.FLOOR).multiply(width);
      List<BigDecimal> bands =
          Stream.iterate(first, each -> each.compareTo(highest) <= 0, width::add)
              .limit(MOST_LEVELS + 1L)
              .toList();
      if (bands.size() <= MOST_LEVELS) {
        return bands;
      }
    }
  }

  /** Of a struct's names and values in turn. */
  private static Cell cell(List<?> struct) {
    return new Cell(
        new BigDecimal(struct.get(1).toString()),
        new BigDecimal(struct.get(3).toString()),
        Long.parseLong(struct.get(5).toString()));
  }
}
