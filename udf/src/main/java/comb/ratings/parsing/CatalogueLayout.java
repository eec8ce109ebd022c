package comb.ratings.parsing;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Head;
import comb.delimited.HeaderAdvice;
import comb.delimited.Ids;
import comb.delimited.Role;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where one catalogue keeps its ids and titles, worked out from its first lines. */
final class CatalogueLayout {
  final Delimiter delimiter;
  final int item;
  final int title;

  /** The offset and number of the first line below the header. */
  final int start;

  final int firstLine;

  /** For the account. */
  final String reading;

  private final String file;
  private final Columns columns;
  private final Head head;
  private final List<Head.Line> rows;
  private final @Nullable List<String> names;

  /** A line with more fields than this may have a delimiter inside its title. */
  private final int width;

  CatalogueLayout(String file, List<Head> heads, Columns columns) {
    this.file = file;
    this.columns = columns;
    head =
        heads.stream()
            .filter(each -> each.header(columns) != null)
            .findFirst()
            .orElseGet(() -> Collections.max(heads, likelihood()));
    Head.Line header = head.header(columns);
    if (header == null && startsWithNames(head, columns)) {
      throw HeaderAdvice.unknownHeader(columns, file, head.lines.get(0).fields);
    }
    rows = head.below(header);
    delimiter = head.delimiter;
    names = header == null ? null : header.fields;
    item = columns.of(Role.LISTED_ITEM, names, file);
    title = columns.of(Role.TITLE, names, file);
    start = header == null ? 0 : header.end;
    firstLine = header == null ? 1 : header.number + 1;
    reading = columns.reading(new int[] {item, title}, names);
    int narrowest = head.lines.stream().mapToInt(line -> line.fields.size()).min().orElse(0);
    width = Math.max(columns.listed(), names != null ? names.size() : narrowest);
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
          head.isDeclared
              ? quote(line.text(0)) + " is not one whole object with an id; mend it"
              : String.format(
                  "%s is not an id and a title separated by %s; mend it, or give --items-delimiter",
                  quote(String.join(delimiter.text, line.texts())), delimiter.label));
    }
    boolean goesOn =
        title == width - 1
            ? !line.isEmpty(width)
            : line.followsSpace(title + 1) && !line.followsSpace(title);
    if (delimiter.isCsv() && line.count > width && goesOn) {
      throw new BadLine(
          String.format(
              "%s may be one title or two fields; put quotes around the title, or for two fields give --items-columns %s",
              quote(
                  line.text(title)
                      + delimiter.text
                      + (line.followsSpace(title + 1) ? " " : "")
                      + line.text(title + 1)),
              inOrder(title, line.count)));
    }
  }

  /** Unless the user has chosen the column. */
  void checkTitles(Collection<String> titles) {
    if (columns.isGiven(Role.TITLE) || titles.size() < 2 || areTitles(titles)) {
      return;
    }
    int better =
        IntStream.range(0, head.widest())
            .filter(column -> column != item && areTitles(Head.values(rows, column)))
            .findFirst()
            .orElse(title);
    throw new CombException(
        String.format(
            "%s: its titles would be all numbers or all alike, such as %s; check that it is the catalogue, and if column %s has the titles, give --items-columns %s",
            file,
            quote(titles.iterator().next()),
            better + 1,
            inOrder(better, Math.max(item, better) + 1)));
  }

  private String inOrder(int titleColumn, int count) {
    return IntStream.range(0, count)
        .mapToObj(column -> column == item ? "item" : column == titleColumn ? "title" : "-")
        .collect(Collectors.joining(","));
  }

  private static boolean areTitles(Collection<String> values) {
    return values.stream().anyMatch(value -> !Head.isNumber(value) && !Ids.isMissing(value))
        && (values.size() == 1 || values.stream().distinct().limit(2).count() > 1);
  }

  /** The id comes first and holds no delimiter, so the true delimiter gives the shortest ids. */
  private static Comparator<Head> likelihood() {
    return Comparator.comparingLong(
        head -> -head.lines.stream().mapToLong(line -> line.field(0).length()).sum());
  }

  /** Whether the first line is a header, although its names are not all known. */
  private static boolean startsWithNames(Head head, Columns columns) {
    if (head.lines.isEmpty() || columns.areInOrder()) {
      return false;
    }
    List<String> first = head.lines.get(0).fields;
    List<String> ids = Head.values(head.below(head.lines.get(0)), 0);
    boolean standsOverIds =
        ids.size() > 1
            && !hasDigit(first.get(0))
            && ids.stream().allMatch(CatalogueLayout::hasDigit);
    return head.isDeclared
        || columns.needHeader()
        || (first.size() > 1 && (standsOverIds || columns.isPartOfHeader(first)));
  }

  private static boolean hasDigit(String text) {
    return text.chars().anyMatch(Character::isDigit);
  }
}
