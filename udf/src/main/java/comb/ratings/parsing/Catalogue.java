package comb.ratings.parsing;

import static comb.common.CombException.quote;

import comb.common.Bytes;
import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Head;
import comb.delimited.Role;
import comb.typed.Batch;
import comb.typed.Cells;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The titles of items, read from one or more whole files. */
public final class Catalogue {
  private final List<Delimiter> delimiters;
  public final Columns columns;

  /** How the files were read, for the account. */
  public final Set<String> readings = new HashSet<>();

  private final Map<String, String> titles = new HashMap<>();

  /** By id, the other columns that are not empty. An item that has none is missing. */
  public final Map<String, Map<String, String>> details = new HashMap<>();

  private @Nullable String lastFile;

  /** The arguments are the user's {@code --items-delimiter} and {@code --items-columns}, if any. */
  public Catalogue(@Nullable String delimiter, @Nullable String columns) {
    this.delimiters = Delimiter.candidates(delimiter, "--items-delimiter", false);
    this.columns = new Columns(columns, "--items-columns", false, Role.LISTED_ITEM, Role.TITLE);
  }

  /** Reads a file of UTF-8, and gives the titles by id that no earlier file has given. */
  public Map<String, String> read(String file, Bytes text) {
    CatalogueLayout layout = new CatalogueLayout(Head.under(delimiters, file, text, columns));
    Head head = layout.head;
    Fields line = new Fields(head.delimiter, true);
    Map<String, String> added = new LinkedHashMap<>();
    int number = head.header == null ? 1 : head.header.number + 1;
    for (int at = text.from + head.start(); at < text.to; number += line.lines) {
      at = line.split(text.array, at, text.to);
      try {
        if (!line.isBlank() && !layout.isHeader(line)) {
          layout.check(line);
          Map<String, String> others = new LinkedHashMap<>();
          for (int column = 0; columns.wantsOthers && column < line.count; column++) {
            if (column != layout.item && column != layout.title) {
              others.put(columns.key(column, head.names()), layout.text(line, column));
            }
          }
          add(Cells.of(line.text(layout.item)), layout.text(line, layout.title), others, added);
        }
      } catch (CombException e) {
        throw e.at(file, number);
      }
    }
    layout.checkTitles(added.values());
    return noted(file, columns.reading(new int[] {layout.item, layout.title}, head.names()), added);
  }

  /** The same for rows of a typed file. */
  public Map<String, String> read(Batch rows) {
    Map<String, String> added = new LinkedHashMap<>();
    rows.forEach(
        row ->
            add(
                rows.cell(Role.LISTED_ITEM, row),
                rows.text(Role.TITLE, row),
                rows.others(row),
                added));
    return noted(rows.schema.source, rows.schema.reading, added);
  }

  private Map<String, String> noted(String file, String reading, Map<String, String> added) {
    lastFile = file;
    if (!added.isEmpty()) {
      readings.add("titles " + reading);
    }
    return added;
  }

  /** Call it after the last file. Some files of a folder may be empty, but not all. */
  public void checkNotEmpty() {
    if (lastFile != null && titles.isEmpty()) {
      throw new CombException(lastFile + " holds no titles; give --items a file of ids and titles");
    }
  }

  /** Throws {@link BadLine} if the item had another title, or other details. */
  private void add(
      @Nullable Object id, String title, Map<String, String> others, Map<String, String> added) {
    others.values().removeIf(String::isEmpty);
    String item = Cells.id(id, Role.LISTED_ITEM).text();
    String earlier = title.isEmpty() ? title : titles.putIfAbsent(item, title);
    if (earlier == null) {
      added.put(item, title);
    } else if (!earlier.equals(title)) {
      throw new BadLine(
          "item %s is listed twice, as %s and as %s; keep one, or check that --items is the catalogue",
          quote(item), quote(earlier), quote(title));
    }
    others.forEach(
        (key, value) -> {
          String known =
              details.computeIfAbsent(item, none -> new LinkedHashMap<>()).putIfAbsent(key, value);
          if (known != null && !known.equals(value)) {
            throw new BadLine(
                "item %s is listed twice, with %s and with %s; keep one, or declare the table without details",
                quote(item), quote(known), quote(value));
          }
        });
  }
}
