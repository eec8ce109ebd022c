package comb.ratings.parsing;

import static comb.common.CombException.quote;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Head;
import comb.delimited.HeaderAdvice;
import comb.delimited.Role;
import comb.ratings.RatingTime;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Any two fields make an event, so a file of something else would pass for events unnoticed. */
final class UnnamedEvents {
  /** What other headers call users and items. */
  private static final Pattern NAMES =
      Pattern.compile(
          "(person|session|account|article|page|customer|artist|track|song)(id|name)?|username|uid|url");

  private UnnamedEvents() {}

  static void check(String file, Head head, Columns columns) {
    List<Head.Line> lines = head.lines;
    if (!lines.isEmpty() && (columns.isPartOfHeader(lines.get(0).fields) || startsOddly(lines))) {
      throw new CombException(
          String.format(
              "%s: line %s may be a header or an event; say which with --columns user=%s,item=%s or --columns user,item",
              file,
              lines.get(0).number,
              HeaderAdvice.typed(lines.get(0).field(0)),
              HeaderAdvice.typed(lines.get(0).field(1))));
    }
    List<String> items = Head.values(lines, 1);
    if (2 * items.stream().filter(RatingTime::isDate).count() > items.size()) {
      throw new CombException(
          file
              + ": the items in its second column would be times, such as "
              + quote(items.get(0))
              + "; list the columns in order, as in --columns user,time,item");
    }
    if (lines.size() > 1
        && new HashSet<>(Head.values(lines, 0)).size() == lines.size()
        && 2 * items.stream().filter(item -> item.contains(" ")).count() > lines.size()) {
      throw new CombException(
          file
              + " looks like a catalogue, with one title for each id; give it to --items, or if it holds events, say so with --columns user,item");
    }
  }

  private static boolean startsOddly(List<Head.Line> lines) {
    return lines.get(0).fields.stream()
            .limit(2)
            .anyMatch(field -> NAMES.matcher(Role.plain(field)).matches())
        || onlyFirstFails(lines, line -> (line.field(0) + line.field(1)).matches(".*\\d.*"))
        || onlyFirstFails(lines, line -> line.field(0).matches("\\d*"));
  }

  private static boolean onlyFirstFails(List<Head.Line> lines, Predicate<Head.Line> test) {
    return lines.size() > 1 && !test.test(lines.get(0)) && lines.stream().skip(1).allMatch(test);
  }
}
