package comb.script;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/** What a job has to say beside its result: notes, and one line of figures. */
public final class Account {
  private final Map<Figure, Long> figures = new EnumMap<>(Figure.class);
  private final Set<Figure> hidden = EnumSet.noneOf(Figure.class);
  private final Set<String> notes = new TreeSet<>();

  /** Shows the figure even if it stays zero. */
  public void expect(Figure figure) {
    figures.putIfAbsent(figure, 0L);
  }

  /** Leaves out a figure that says nothing about this run. */
  public void hide(Figure figure) {
    hidden.add(figure);
  }

  public void add(Figure figure, long amount) {
    if (amount > 0 && !hidden.contains(figure)) {
      figures.merge(figure, amount, Long::sum);
    }
  }

  public long get(Figure figure) {
    return figures.getOrDefault(figure, 0L);
  }

  /** A note that is made twice is shown once. */
  public void note(String sentence) {
    notes.add(sentence);
  }

  /** The notes, then the figures on one line. */
  public List<String> lines() {
    StringJoiner line = new StringJoiner("; ");
    figures.forEach(
        (figure, amount) -> {
          if (!figure.label.isEmpty()) {
            line.add(String.format(Locale.ROOT, "%s: %,d", figure.label, amount));
          }
        });
    List<String> lines = new ArrayList<>(notes);
    lines.add(line.toString());
    return lines;
  }
}
