package comb.ratings.parsing;

import static comb.common.CombException.quote;

import comb.delimited.BadLine;
import comb.delimited.Fields;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line with too many fields, which may come from a comma in its item or its rating. */
final class LongLine {
  private static final Pattern SPLIT_NUMBER =
      Pattern.compile("-?\\d+,(0?[1-9]|[1-9]\\d|\\d{3}(\\D.*)?)");

  /** A number that is too short to be a time. */
  private static final Pattern SHORT_NUMBER = Pattern.compile("-?\\d{1,8}(\\.\\d+)?");

  private static final Pattern TEXT = Pattern.compile("(?s)\\D.*");

  private final Fields line;
  private final RatingLayout layout;

  LongLine(Fields line, RatingLayout layout) {
    this.line = line;
    this.layout = layout;
  }

  /** Throws {@link BadLine} unless the further fields can be ignored. */
  void check() {
    int item = layout.item;
    if (line.followsSpace(item + 1) && !line.followsSpace(item)) {
      throw doubt(quote(joined(item, ", ")) + " may be one item");
    }
    if (layout.hasValues) {
      checkRating(layout.rating);
    } else if (layout.head.header == null && !line.isEmpty(layout.width)) {
      throw new BadLine("it has %s fields, but the first rows have %s", line.count, layout.width);
    }
    if (item == layout.width - 1 && TEXT.matcher(line.text(item + 1)).matches()) {
      throw doubt(quote(joined(item, ",")) + " may be one item");
    }
  }

  private void checkRating(int rating) {
    String number = joined(rating, ",");
    if (SPLIT_NUMBER.matcher(number).matches() && !line.followsSpace(rating + 1)) {
      throw doubt(quote(number) + " may be one rating with a comma in it");
    }
    // Each further field may have pushed the rating, or a part of it, one place to the right.
    if (!line.isEmpty(layout.width)
        && IntStream.rangeClosed(rating + 1, rating + line.count - layout.width)
            .anyMatch(at -> SHORT_NUMBER.matcher(line.text(at)).matches())) {
      throw doubt("the rating may be " + quote(line.text(rating)) + " or a number after it");
    }
  }

  private String joined(int field, String comma) {
    return line.text(field) + comma + line.text(field + 1);
  }

  private BadLine doubt(String reason) {
    // Above events, a list would make an event of a header with unknown names.
    boolean listHelps = layout.hasValues || !layout.head.columns.needHeader();
    return new BadLine(
        "%s, as the line has too many fields (put quotes around a field that holds a comma%s)",
        reason, listHelps ? ", or if none does, give --columns a list in order" : "");
  }
}
