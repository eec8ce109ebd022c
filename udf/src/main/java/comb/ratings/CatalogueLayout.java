package comb.ratings;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Head;
import comb.delimited.Role;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one catalogue keeps its ids and titles, worked out from its first lines. */
final class CatalogueLayout {
  final Delimiter delimiter;
  final int item;
  final int title;

  /** The offset and number of the first line below the header. */
  final int start;

  final int firstLine;

  private final @Nullable List<String> names;

  /** A line with more fields than this may have a delimiter inside its title. */
  private final int width;

  CatalogueLayout(String file, List<Head> heads, Columns columns) {
    Head head =
        heads.stream()
            .filter(each -> each.header(columns) != null)
            .findFirst()
            .orElseGet(() -> Collections.max(heads, likelihood()));
    Head.Line header = head.header(columns);
    if (header == null && !head.lines.isEmpty()) {
      refuseUnknownHeader(file, head, columns);
    }
    delimiter = head.delimiter;
    names = header == null ? null : header.fields;
    item = columns.of(Role.LISTED_ITEM, names, file);
    title = columns.of(Role.TITLE, names, file);
    start = header == null ? 0 : header.end;
    firstLine = header == null ? 1 : header.number + 1;
    int narrowest = head.lines.stream().mapToInt(line -> line.fields.size()).min().orElse(0);
    width = columns.areGiven() ? Integer.MAX_VALUE : names != null ? names.size() : narrowest;
  }

  /** Files joined with cat repeat their header. */
  boolean isHeader(Fields line) {
    return names != null && line.text(item).equals(names.get(item)) && line.texts().equals(names);
  }

  /** Throws {@link BadLine} unless the line has an id and a field for the title. */
  void check(Fields line) {
    if (line.hasOpenQuote) {
      throw new BadLine("a quote is not closed; close it, and double any quote inside a title");
    }
    if (line.count <= Math.max(item, title) || line.isEmpty(item)) {
      throw new BadLine(
          String.format(
              "%s is not an id and a title separated by %s; mend it, or give --items-delimiter",
              quote(String.join(delimiter.text, line.texts())), delimiter.label));
    }
    if (delimiter.isCsv()
        && line.count > width
        && line.followsSpace(title + 1)
        && !line.followsSpace(title)) {
      throw new BadLine(
          String.format(
              "%s may be one title or two fields; put quotes around the title, or give --items-columns",
              quote(line.text(title) + delimiter.text + " " + line.text(title + 1))));
    }
  }

  /** The id comes first and holds no delimiter, so the true delimiter gives the shortest ids. */
  private static Comparator<Head> likelihood() {
    return Comparator.comparingLong(
        head -> -head.lines.stream().mapToLong(line -> line.field(0).length()).sum());
  }

  private static void refuseUnknownHeader(String file, Head head, Columns columns) {
    List<String> first = head.lines.get(0).fields;
    if (columns.needHeader()
        || (!columns.areGiven() && first.size() > 1 && columns.isPartOfHeader(first))) {
      throw new CombException(
          String.format(
              "%s: %s does not name both an item's id and its title; check that --items is the catalogue, or %s",
              file, quote(String.join(head.delimiter.text, first)), columns.advice()));
    }
  }
}
