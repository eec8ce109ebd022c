package comb.ratings;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.delimited.Delimiter;
import comb.delimited.Head;
import comb.delimited.Role;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Events without a header. Any two fields make one, so a title or an unknown header would pass. */
final class UnnamedEvents {
  /** What other headers call users and items. */
  private static final Pattern NAMES =
      Pattern.compile(
          "(customer|client|visitor|member|person|session|account|article|track|song|artist|page)(id|name)?|username|uid|sku|asin|url");

  private UnnamedEvents() {}

  /** Refuses a first line that does not look like the others. */
  static RatingLayout layout(String file, Head head, Columns columns) {
    if (!head.lines.isEmpty()
        && (columns.isPartOfHeader(head.lines.get(0).fields) || startsOddly(head.lines))) {
      throw new CombException(
          String.format(
              "%s: line %s may be a header or an event; say which with --columns user=NAME,item=NAME or --columns user,item",
              file, head.lines.get(0).number));
    }
    int[] places = {0, 1, Columns.ABSENT, Columns.ABSENT};
    return new RatingLayout(
        head.delimiter,
        places,
        null,
        head.delimiter == Delimiter.COMMA ? 2 : RatingLayout.ANY_WIDTH);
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
