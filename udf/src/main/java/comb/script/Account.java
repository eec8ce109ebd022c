package comb.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What a job has to say beside its result. Scripts write it as rows, since JDBC cannot see Tez's
 * counters; and only a task's successful attempt leaves rows, so nothing counts twice.
 */
public final class Account {
  private static final String NOTE = "note";

  private final Map<String, Long> figures = new LinkedHashMap<>();
  private final TreeSet<String> notes = new TreeSet<>();

  /** A row in Hive's text format: 'note' and a sentence, or names each followed by a count. */
  public void add(String row) {
    String[] cells = row.split("\u0001", -1);
    if (cells[0].equals(NOTE)) {
      notes.add(cells[1]);
      return;
    }
    for (int i = 0; i + 1 < cells.length; i += 2) {
      // A figure that does not apply to this run is NULL.
      if (!cells[i + 1].equals("\\N")) {
        figures.merge(cells[i], Long.parseLong(cells[i + 1]), Long::sum);
      }
    }
  }

  public void note(String sentence) {
    notes.add(sentence);
  }

  /** The notes, then the figures on one line. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(notes);
    lines.add(
        figures.entrySet().stream()
            .map(
                figure -> String.format(Locale.ROOT, "%s: %,d", figure.getKey(), figure.getValue()))
            .collect(Collectors.joining("; ")));
    return lines;
  }
}
