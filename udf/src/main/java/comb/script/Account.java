package comb.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/** What a job has to say beside its result: notes, and one line of figures. */
public final class Account {
  /** By label. Those of a script's own follow the others. */
  private final Map<String, Long> figures = new LinkedHashMap<>();

  private final Set<String> expected = new HashSet<>();
  private final Set<String> hidden = new HashSet<>();
  private final Set<String> notes = new TreeSet<>();

  public Account() {
    Arrays.stream(Figure.values()).forEach(figure -> figures.put(figure.label, 0L));
    EnumSet.range(Figure.TITLED, Figure.CO_RATINGS).forEach(this::hide);
  }

  /** Shows the figure even if it stays zero. */
  public void expect(Figure figure) {
    expected.add(figure.label);
  }

  /** Leaves out a figure that says nothing about this run. */
  public void hide(Figure figure) {
    hidden.add(figure.label);
  }

  public void add(String label, long amount) {
    figures.merge(label, amount, Long::sum);
  }

  public long get(Figure figure) {
    return figures.getOrDefault(figure.label, 0L);
  }

  /** A note that is made twice is shown once. */
  public void note(String sentence) {
    notes.add(sentence);
  }

  /** The notes, then the figures on one line. */
  public List<String> lines() {
    StringJoiner line = new StringJoiner("; ");
    figures.forEach(
        (label, amount) -> {
          if (!hidden.contains(label) && (amount > 0 || expected.contains(label))) {
            line.add(String.format(Locale.ROOT, "%s: %,d", label, amount));
          }
        });
    List<String> lines = new ArrayList<>(notes);
    if (get(Figure.THIN_LEAD) > 0) {
      lines.add(ListRemarks.THIN);
    }
    lines.add(line.toString());
    lines.remove("");
    return lines;
  }
}
