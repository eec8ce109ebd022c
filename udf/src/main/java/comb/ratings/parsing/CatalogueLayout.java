package comb.ratings.parsing;

import static comb.common.CombException.quote;
import static java.util.stream.Collectors.joining;

import comb.common.CombException;
import comb.delimited.BadLine;
import comb.delimited.Delimiter;
import comb.delimited.Fields;
import comb.delimited.Head;
import comb.delimited.HeaderAdvice;
import comb.delimited.Ids;
import comb.delimited.Role;
import comb.ratings.RatingTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Where one catalogue keeps its ids and titles, worked out from its first lines. */
final class CatalogueLayout {
  final Head head;
  final int item;
  final int title;

  /** A line with more fields than this may have a delimiter inside its title. */
  private final int width;

  CatalogueLayout(List<Head> heads) {
    // The id comes first and holds no delimiter, so the true delimiter gives the shortest ids.
    Comparator<Head> byIds =
        Comparator.comparingInt(
            each -> each.lines.stream().mapToInt(line -> line.field(0).length()).sum());
    head =
        heads.stream()
            .filter(each -> each.header != null)
            .findFirst()
            .orElse(Collections.min(heads, byIds));
    if (head.header == null && !head.lines.isEmpty() && startsWithNames(head)) {
      List<String> names = head.lines.get(0).fields;
      throw HeaderAdvice.unknownHeader(head.columns, head.file, names, names);
    }
    item = head.place(Role.LISTED_ITEM);
    title = head.place(Role.TITLE);
    int named = head.header == null ? head.widths().min().orElse(0) : head.header.fields.size();
    width = Math.max(head.columns.listed(), named);
    for (Head.Line line : head.lines.subList(0, Math.max(0, head.lines.indexOf(head.header)))) {
      String id = line.field(item);
      if (id.matches("\\S*\\d\\S*") && !RatingTime.isDate(id) && !line.field(title).isEmpty()) {
        throw new CombException(
            "%s, line %s: this looks like an item, but stands above the header; move the header to the top, or remove the line",
            head.file, line.number);
      }
    }
  }

  /** Whether the first line is a header, although its names are not all known. */
  private static boolean startsWithNames(Head head) {
    List<String> first = head.lines.get(0).fields;
    boolean standsOverIds =
        head.lines.size() > 2 && head.onlyFirstFails(line -> line.field(0).matches("(?s)|.*\\d.*"));
    return head.columns.needHeader()
        || (!head.columns.areInOrder()
            && first.size() > 1
            && (standsOverIds || head.columns.isPartOfHeader(first)));
  }

  /** Empty for Hive's NULL. */
  String text(Fields line, int column) {
    String text = line.text(column);
    return head.delimiter == Delimiter.CONTROL_A && text.equals("\\N") ? "" : text;
  }

  /** Files joined with cat repeat their header. */
  boolean isHeader(Fields line) {
    return head.header != null
        && line.text(item).equals(head.header.field(item))
        && line.texts().equals(head.names());
  }

  /** Throws {@link BadLine} unless the line has an id and a field for the title. */
  void check(Fields line) {
    String mark = head.delimiter.text;
    if (line.hasOpenQuote && head.delimiter.isCsv()) {
      throw new BadLine("a quote is not closed; close it, and double any quote inside a title");
    } else if (line.lines > 1
        && !head.delimiter.isCsv()
        && line.texts().stream().anyMatch(this::holdsRows)) {
      throw new BadLine(
          "the quotes here would take in whole rows; remove the first, or save the file as CSV");
    } else if (line.count <= Math.max(item, title) || line.isEmpty(item)) {
      throw new BadLine(
          "%s is not an id and a title separated by %s; mend it, or give --items-delimiter",
          quote(String.join(mark, line.texts())), head.delimiter.label);
    }
    boolean isSpaced = line.followsSpace(title + 1);
    boolean goesOn =
        title == width - 1 ? !line.isEmpty(width) : isSpaced && !line.followsSpace(title);
    if (head.delimiter.isCsv() && line.count > width && goesOn) {
      throw new BadLine(
          "%s may be one title or two fields; put quotes around the title, or for two fields give --items-columns %s",
          quote(line.text(title) + mark + (isSpaced ? " " : "") + line.text(title + 1)),
          IntStream.range(0, line.count)
              .mapToObj(at -> at == item ? "item" : at == title ? "title" : "-")
              .collect(joining(",")));
    }
  }

  private boolean holdsRows(String field) {
    return field.contains("\n")
        && Arrays.stream(field.split("\n", -1))
            .skip(1)
            .allMatch(row -> row.indexOf(head.delimiter.text) > 0);
  }

  /** Unless the user has chosen the column. */
  void checkTitles(Collection<String> titles) {
    boolean areOdd =
        titles.stream().allMatch(each -> Head.isNumber(each) || Ids.isMissing(each))
            || titles.stream().distinct().limit(2).count() == 1;
    if (areOdd && titles.size() > 1 && !head.columns.isGiven(Role.TITLE)) {
      throw new CombException(
          "%s: its titles would be all numbers or all alike, such as %s; check that it is the catalogue, and if another column has the titles, list the columns in order, as in --items-columns item,-,title",
          head.file, quote(titles.iterator().next()));
    }
  }
}
