package comb.launcher.output;

import comb.launcher.TerminalText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The widths of a {@link Table}'s columns, and its lines within a terminal's width. */
final class TableColumns {
  /** A longer cell is shown whole, but does not push the other rows' columns apart. */
  private static final int WIDEST = 60;

  private static final int READABLE_TITLE = 24;
  private static final int SHORTEST_TITLE = 12;
  private static final int SHORTEST_NAME = 6;
  private static final String GAP = "  ";

  private final int room;
  private final List<Column> shown = new ArrayList<>();

  private static final class Column {
    final int place;
    String name;
    boolean isTitle;
    boolean isNumeric;
    int widestCell;
    int width;

    Column(int place, String name) {
      this.place = place;
      this.name = TerminalText.visible(name);
      isTitle = name.matches(".*title|because");
      width = Math.min(WIDEST, TerminalText.width(this.name));
    }
  }

  TableColumns(List<String> names, int room) {
    this.room = room;
    names.forEach(name -> shown.add(new Column(shown.size(), name)));
  }

  void measure(String[] cells, @Nullable Object[] values) {
    for (Column column : shown) {
      column.widestCell =
          Math.max(column.widestCell, Math.min(WIDEST, TerminalText.width(cells[column.place])));
      column.width = Math.max(column.width, column.widestCell);
      column.isNumeric |= values[column.place] instanceof Number;
      column.isTitle &= !column.isNumeric;
    }
  }

  /** Gives up what matters least first, until the table fits. Gives the columns that it dropped. */
  List<String> fit(boolean mayDropIds) {
    narrowTitles(READABLE_TITLE);
    List<Column> ids =
        shown.stream()
            .filter(
                column ->
                    mayDropIds
                        && spare() < 0
                        && column.name.matches("(.*_)?items?")
                        && shown.stream().anyMatch(each -> each.isTitle))
            .toList();
    shown.removeAll(ids);
    for (Column column : shown) {
      int narrower = Math.max(SHORTEST_NAME, column.widestCell);
      if (spare() < 0 && column.isNumeric && narrower < column.width) {
        column.width = narrower;
        column.name = TerminalText.shortened(column.name, narrower);
      }
    }
    shown.stream()
        .filter(column -> column.isTitle)
        .forEach(column -> column.width = Math.max(column.width, column.widestCell));
    narrowTitles(SHORTEST_TITLE);
    // Only its long cells need a line of their own.
    Column last = shown.get(shown.size() - 1);
    if (spare() < 0 && !last.isNumeric && last.width + spare() >= SHORTEST_TITLE) {
      last.width += spare();
    }
    return ids.stream().map(column -> column.name).toList();
  }

  String header() {
    return line(column -> column.name) + line(column -> "-".repeat(column.width));
  }

  String line(String[] cells) {
    return line(column -> cells[column.place]);
  }

  /** A row that is still too wide breaks between cells, since a terminal would break a number. */
  private String line(Function<Column, String> cells) {
    StringBuilder line = new StringBuilder();
    int spare = Math.max(0, spare());
    int used = 0;
    for (Column column : shown) {
      String cell = cells.apply(column);
      cell = column.isTitle ? TerminalText.shortened(cell, column.width + spare) : cell;
      int excess = TerminalText.width(cell) - column.width;
      spare = Math.max(0, spare - Math.max(0, excess));
      String gap = column.place == shown.get(0).place ? "" : GAP;
      int needed = gap.length() + column.width + Math.max(0, excess);
      if (used > 0 && needed > room - used) {
        line = new StringBuilder(line.toString().stripTrailing()).append('\n');
        used = 0;
      }
      String padding = " ".repeat(Math.max(0, -excess));
      line.append(gap).append(column.isNumeric ? padding + cell : cell + padding);
      used += needed;
    }
    return line.toString().stripTrailing() + "\n";
  }

  /** Takes from the widest. */
  private void narrowTitles(int shortest) {
    for (int excess = -spare(); excess > 0; excess--) {
      shown.stream()
          .filter(column -> column.isTitle && column.width > shortest)
          .max(Comparator.comparingInt(column -> column.width))
          .ifPresent(column -> column.width--);
    }
  }

  private int spare() {
    return room
        - shown.stream().mapToInt(column -> column.width).sum()
        - GAP.length() * (shown.size() - 1);
  }
}
